package dev.idemkey.flow.source;

import com.sun.source.tree.VariableTree;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** A field, record component or enum constant of the project. */
public record FieldDecl(TypeDecl owner, VariableTree tree) {
  /** Returns the name. */
  public String name() {
    return tree.getName().toString();
  }

  /** Returns whether it belongs to the class and not to an instance. */
  public boolean isStatic() {
    return owner.isInterface() || tree.getModifiers().getFlags().contains(Modifier.STATIC);
  }

  /** Returns whether it is final, by its modifier or by Lombok's {@code @Value}. */
  public boolean isFinal() {
    return owner.isInterface()
        || owner.has("Value")
        || tree.getModifiers().getFlags().contains(Modifier.FINAL);
  }

  /** Returns whether Lombok's builder may replace its initial value. */
  public boolean isBuilderDefault() {
    return Syntax.annotation(tree.getModifiers(), "Default").isPresent();
  }

  /** Returns whether it keeps the value that it was given when its object was made. */
  public boolean isStable() {
    if (isBuilderDefault()) {
      return false;
    }
    boolean setByLombok =
        owner.has("Data") || owner.has("Setter") || owner.has("AllArgsConstructor");
    return isFinal()
        || (tree.getModifiers().getAnnotations().isEmpty()
            && !setByLombok
            && !owner.isAssignedLater(name()));
  }

  /** Returns the declared type, if that is a class. */
  public @Nullable TypeRef type() {
    return owner.resolve(tree.getType());
  }
}
