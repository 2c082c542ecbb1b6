package dev.idemkey.flow;

import dev.idemkey.core.Finding;
import dev.idemkey.flow.rules.Judgement;
import dev.idemkey.flow.run.Glance;
import dev.idemkey.flow.run.Horizon;
import dev.idemkey.flow.run.Trial;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Program;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Wiring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Runs the methods that matter. It starts at those that name a key and moves out to their callers,
 * for as long as a key is passed on, so that the cost follows the keys and not the size of the
 * project.
 */
final class Explorer {
  private final Program program;
  private final Horizon horizon;
  private final Map<MethodDecl, Judgement> judged = new LinkedHashMap<>();
  private final Map<JavaSource, Finding> unreadable = new HashMap<>();
  private final Worklist worklist;

  Explorer(Program program) {
    this.program = program;
    this.horizon = new Horizon(program);
    this.worklist = new Worklist(program, horizon, judged);
  }

  FlowAnalysis.Result explore() {
    worklist.addSeeds();
    for (Worklist.Visit visit = worklist.next(); visit != null; visit = worklist.next()) {
      visit(visit.method(), visit);
    }
    List<Finding> findings = new ArrayList<>(Judgement.merge(judged));
    findings.addAll(unreadable.values());
    findings.sort(Finding.ORDER);
    return new FlowAnalysis.Result(
        findings,
        judged.values().stream()
            .flatMap(judgement -> judgement.sinks().stream())
            .distinct()
            .map(Site::location)
            .toList());
  }

  private void visit(MethodDecl method, Worklist.Visit visit) {
    try {
      Glance glance = visit.needsTrial() ? Glance.NEEDS_TRIAL : Glance.at(method, horizon);
      if (glance == Glance.PASSES_THROUGH) {
        horizon.senders().add(method);
        worklist.addCallers(method, false, visit.distance());
      } else if (glance == Glance.NEEDS_TRIAL) {
        Trial.of(method, horizon)
            .ifPresentOrElse(
                trial -> {
                  judge(method, trial);
                  moveOut(method, trial, visit.distance());
                },
                () -> giveUp(method, "is too complex to follow"));
      }
    } catch (RuntimeException | StackOverflowError e) {
      // One method that the analysis stumbles on must not cost the findings of all others.
      giveUp(method, "could not be analysed (" + e.getClass().getSimpleName() + ")");
    }
  }

  private void judge(MethodDecl method, Trial trial) {
    Judgement judgement = Judgement.of(trial, program.library());
    judged.put(method, judgement);
    if (judgement.certain().isEmpty() && judgement.unlessCalled().isEmpty()) {
      horizon.noteHarmless(trial);
    }
    if (!trial.takesKey()
        && !trial.handsBackKey()
        && judgement.unlessCalled().isEmpty()
        && !trial.success().isEmpty()) {
      horizon.senders().add(method);
    }
  }

  private void moveOut(MethodDecl method, Trial trial, int distance) {
    TypeDecl owner = method.owner();
    if (method.isConstructor() ? trial.setsKey() : trial.passesKeyOn()) {
      worklist.addCallers(method, trial.takesKey(), distance);
    }
    // An interceptor, decorator or task is not called by name: what counts is who plugs it in.
    if (trial.setsHeader() && method.is(Modifier.PUBLIC) && !method.isConstructor()) {
      if (method.withOverridden().size() > 1) {
        worklist.addMakers(owner, distance);
      } else if (owner.supertypes().stream().anyMatch(supertype -> supertype.home() == null)) {
        worklist.addUsers(owner.ref().simpleName(), owner, distance);
      }
    }
    if (trial.setsHeader() || trial.providesClient()) {
      moveToInjected(method, trial, distance);
    }
  }

  /** Moves on to the users of the clients that a container gives this method's interceptor. */
  private void moveToInjected(MethodDecl method, Trial trial, int distance) {
    Wiring wiring = horizon.wiring();
    TypeRef client = method.returnType();
    if (trial.providesClient()
        && client != null
        && wiring.isOnlyFactory(method, client)
        && horizon.provide(client.name(), method)) {
      worklist.add(wiring.usersOf(client, method), client.simpleName(), null, distance);
    }
    for (TypeDecl declared : wiring.clientsInterceptedBy(method)) {
      if (horizon.provide(declared.ref().name(), method)) {
        declared.methods().forEach(call -> worklist.addCallers(call, false, distance));
      }
    }
  }

  private void giveUp(MethodDecl method, String cause) {
    JavaSource source = method.owner().unit().source();
    List<Finding> findings = new ArrayList<>();
    FlowAnalysis.unreadable(
        new Site(method.owner().unit(), method.tree()).location(),
        "its method " + method.name() + " " + cause,
        source,
        findings);
    findings.forEach(finding -> unreadable.putIfAbsent(source, finding));
  }
}
