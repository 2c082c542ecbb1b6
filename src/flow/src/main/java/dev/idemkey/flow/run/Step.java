package dev.idemkey.flow.run;

import dev.idemkey.flow.source.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A point in an execution: the calls, loop passes and attempts that lead to it. Steps are shared
 * between the runs of one root, so the same point is the same object in each.
 */
public final class Step {
  /** What was entered. */
  public enum Kind {
    ROOT,
    /** A method or function that the code calls. */
    CALL,
    /** A function that a library calls. */
    CALLBACK,
    /** The body of a lambda. */
    LAMBDA,
    /** The making of an object or class that existed before the root was called. */
    BIRTH,
    LOOP,
    /** A function that is applied to each item. */
    EACH,
    CATCH,
    /** An attempt of a retry library's function or publisher. */
    RETRY,
    /** An attempt of an annotated method. */
    ANNOTATION,
    /** An attempt that an HTTP client makes by itself. */
    RESEND,
    /** Another delivery of a message or row. */
    REDELIVERY,
    SEND
  }

  private record Entry(Kind kind, Site site, int pass) {}

  private final @Nullable Step parent;
  private final Entry entry;
  private final Map<Entry, Step> children = new HashMap<>(2);

  private Step(@Nullable Step parent, Entry entry) {
    this.parent = parent;
    this.entry = entry;
  }

  static Step root(Site site) {
    return new Step(null, new Entry(Kind.ROOT, site, 1));
  }

  Step enter(Kind kind, Site site, int pass) {
    return children.computeIfAbsent(new Entry(kind, site, pass), child -> new Step(this, child));
  }

  /** Returns what was entered. */
  public Kind kind() {
    return entry.kind;
  }

  /** Returns the call, loop or catch. */
  public Site site() {
    return entry.site;
  }

  /** Returns which pass or attempt this is, from 1. */
  public int pass() {
    return entry.pass;
  }

  /** Returns whether what lies inside may run more than once. */
  boolean repeats() {
    return EnumSet.of(Kind.LOOP, Kind.EACH, Kind.RETRY, Kind.ANNOTATION, Kind.RESEND)
        .contains(entry.kind);
  }

  /** Returns the steps from the root to this one. */
  public List<Step> path() {
    List<Step> path = new ArrayList<>();
    for (Step step = this; step != null; step = step.parent) {
      path.add(step);
    }
    Collections.reverse(path);
    return path;
  }

  /** Returns the sites on the way here, which are the same in every pass. */
  public List<Site> route() {
    return path().stream().map(Step::site).toList();
  }

  /** Returns the steps to this one that do not lead to the other as well. */
  public List<Step> apartFrom(Step other) {
    List<Step> path = path();
    List<Step> others = other.path();
    int shared = 0;
    while (shared < Math.min(path.size(), others.size())
        && path.get(shared).equals(others.get(shared))) {
      shared++;
    }
    return path.subList(shared, path.size());
  }
}
