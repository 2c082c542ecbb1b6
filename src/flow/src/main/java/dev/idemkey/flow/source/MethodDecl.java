package dev.idemkey.flow.source;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** A method or constructor of the project. */
public record MethodDecl(TypeDecl owner, MethodTree tree, String name) {
  /** The name that javac gives every constructor. */
  public static final String CONSTRUCTOR = "<init>";

  /** Returns the parameters. */
  public List<? extends VariableTree> parameters() {
    return tree.getParameters();
  }

  /** Returns whether it is a constructor. */
  public boolean isConstructor() {
    return name.equals(CONSTRUCTOR);
  }

  /** Returns whether it has no body. */
  public boolean isAbstract() {
    return tree.getBody() == null;
  }

  /** Returns whether it is declared with the modifier. */
  public boolean is(Modifier modifier) {
    return tree.getModifiers().getFlags().contains(modifier);
  }

  /** Returns whether the last parameter is an array, and so may take any number of arguments. */
  public boolean endsInArray() {
    return !parameters().isEmpty()
        && parameters().get(parameters().size() - 1).getType() instanceof ArrayTypeTree;
  }

  /** Returns the declared result type, if that is a class. */
  public @Nullable TypeRef returnType() {
    return owner.resolve(tree.getReturnType());
  }

  /** Returns this method and those that it overrides in the project. */
  public List<MethodDecl> withOverridden() {
    List<MethodDecl> methods = new ArrayList<>(List.of(this));
    for (MethodDecl other : owner.methods(name())) {
      if (!other.owner.equals(owner) && other.parameters().size() == parameters().size()) {
        methods.add(other);
      }
    }
    return methods;
  }
}
