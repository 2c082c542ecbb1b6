package dev.idemkey.flow.rules;

import dev.idemkey.core.Finding;
import dev.idemkey.flow.run.Sink;
import dev.idemkey.flow.run.Trial;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Site;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the rules make of one {@link Trial}.
 *
 * @param certain findings that hold whoever calls the method
 * @param unlessCalled findings that a caller may disprove, by passing a key or bypassing a proxy
 * @param entered the methods that were run from this one
 * @param sinks the places at which a key was put into a request
 */
public record Judgement(
    List<Finding> certain, List<Finding> unlessCalled, Set<MethodDecl> entered, Set<Site> sinks) {
  /** Applies every rule. */
  public static Judgement of(Trial trial, Library library) {
    Reporter reporter = new Reporter();
    new RetryRules(trial, reporter).check();
    new ReuseRules(trial, reporter).check();
    new KeyRules(reporter, library).check(trial);
    Set<Site> sinks = new HashSet<>();
    trial.success().forEach(send -> sinks.add(send.key().sink().site()));
    trial.keys().stream()
        .map(Value::sink)
        .filter(sink -> sink.place().reaches(Sink.Place.SDK))
        .forEach(sink -> sinks.add(sink.site()));
    return new Judgement(reporter.certain, reporter.unlessCalled, trial.entered(), sinks);
  }

  /** Returns one finding for each rule and place. Where a method has callers, they decide. */
  public static Collection<Finding> merge(Map<MethodDecl, Judgement> byMethod) {
    Set<MethodDecl> called = new HashSet<>();
    byMethod.forEach(
        (root, judgement) ->
            judgement.entered.stream()
                .filter(callee -> !isEnteredBy(root, callee, byMethod))
                .forEach(called::add));
    Map<List<Object>, Finding> findings = new LinkedHashMap<>();
    byMethod.forEach(
        (root, judgement) ->
            Stream.concat(
                    judgement.certain.stream(),
                    called.contains(root) ? Stream.empty() : judgement.unlessCalled.stream())
                .forEach(
                    finding ->
                        findings.putIfAbsent(
                            List.of(finding.rule(), finding.location()), finding)));
    return findings.values();
  }

  private static boolean isEnteredBy(
      MethodDecl method, MethodDecl root, Map<MethodDecl, Judgement> byMethod) {
    Judgement judgement = byMethod.get(root);
    return method.equals(root) || (judgement != null && judgement.entered.contains(method));
  }
}
