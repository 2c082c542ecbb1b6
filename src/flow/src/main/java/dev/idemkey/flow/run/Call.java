package dev.idemkey.flow.run;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import dev.idemkey.flow.source.Site;
import java.util.List;

/**
 * A call whose operands have been evaluated.
 *
 * @param receiverName the variable or type before the dot, or nothing
 * @param chained whether the receiver is itself a call's result
 */
record Call(
    Site site,
    String name,
    Value receiver,
    List<Value> arguments,
    String receiverName,
    boolean chained) {
  Call on(Value other) {
    return new Call(site, name, other, arguments, receiverName, chained);
  }

  Call with(List<Value> otherArguments) {
    return new Call(site, name, receiver, otherArguments, receiverName, chained);
  }

  boolean isStatic() {
    return receiver.is(Value.Kind.TYPE);
  }

  int arity() {
    return arguments.size();
  }

  Value argument(int index) {
    return index < arguments.size() ? arguments.get(index) : Value.unknown();
  }

  List<Value> operands() {
    return Lists.join(List.of(receiver), arguments);
  }

  /** Returns the place of an argument, or of the call where the argument is not written out. */
  Site argumentSite(int index) {
    List<? extends ExpressionTree> trees =
        site.tree() instanceof MethodInvocationTree call
            ? call.getArguments()
            : site.tree() instanceof NewClassTree creation ? creation.getArguments() : List.of();
    return index < trees.size() ? site.with(trees.get(index)) : site;
  }

  /** Returns the value at which the chain of calls starts. */
  Value root() {
    return targets().stream().findFirst().orElse(receiver);
  }

  /** Returns the values that this call changes if it is a setter, the root of its chain first. */
  List<Value> targets() {
    if (name.equals("new")) {
      // A writer around a request's stream changes the request.
      return argument(0).isView() ? argument(0).receivers : List.of();
    }
    return Lists.join(
        chained || receiver.isView() ? receiver.receivers : List.of(), List.of(receiver));
  }
}
