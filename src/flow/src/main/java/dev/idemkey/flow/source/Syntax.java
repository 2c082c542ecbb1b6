package dev.idemkey.flow.source;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WildcardTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Small questions about trees, answered alike before and after attribution. */
public final class Syntax {
  private Syntax() {}

  /** Returns {@code a.b.C} for a name or a type, without type arguments; otherwise nothing. */
  public static String dottedName(@Nullable Tree tree) {
    Tree bare = bareType(tree);
    if (bare instanceof MemberSelectTree select) {
      String owner = dottedName(select.getExpression());
      return owner.isEmpty() ? "" : owner + "." + lastName(bare);
    }
    return bare instanceof IdentifierTree ? lastName(bare) : "";
  }

  /** Returns the last identifier of a name, a type or a call; otherwise nothing. */
  public static String lastName(@Nullable Tree tree) {
    Tree bare = bareType(tree);
    return bare == null
        ? ""
        : switch (bare.getKind()) {
          case IDENTIFIER -> ((IdentifierTree) bare).getName().toString();
          case MEMBER_SELECT -> ((MemberSelectTree) bare).getIdentifier().toString();
          case METHOD_INVOCATION -> lastName(((MethodInvocationTree) bare).getMethodSelect());
          default -> "";
        };
  }

  /** Returns the expression inside any parentheses and casts. */
  public static ExpressionTree bare(ExpressionTree tree) {
    if (tree instanceof ParenthesizedTree parenthesized) {
      return bare(parenthesized.getExpression());
    }
    return tree instanceof TypeCastTree cast ? bare(cast.getExpression()) : tree;
  }

  /** Returns the annotation of this simple name. */
  public static Optional<AnnotationTree> annotation(ModifiersTree modifiers, String simpleName) {
    for (AnnotationTree annotation : modifiers.getAnnotations()) {
      if (nameOf(annotation).equals(simpleName)) {
        return Optional.of(annotation);
      }
    }
    return Optional.empty();
  }

  /** Returns whether any annotation's simple name passes the test. */
  public static boolean annotated(ModifiersTree modifiers, Predicate<String> test) {
    return modifiers.getAnnotations().stream().map(Syntax::nameOf).anyMatch(test);
  }

  /** Returns the expressions given for an attribute, with arrays flattened. */
  public static List<ExpressionTree> values(AnnotationTree annotation, String attribute) {
    for (ExpressionTree argument : annotation.getArguments()) {
      String name =
          argument instanceof AssignmentTree named ? lastName(named.getVariable()) : "value";
      ExpressionTree value =
          argument instanceof AssignmentTree named ? named.getExpression() : argument;
      if (name.equals(attribute)) {
        return value instanceof NewArrayTree array
            ? List.copyOf(array.getInitializers())
            : List.of(value);
      }
    }
    return List.of();
  }

  /** Calls the action for the tree and each tree below it. */
  public static void forEach(@Nullable Tree root, Consumer<Tree> action) {
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null) {
          action.accept(tree);
        }
        return super.scan(tree, null);
      }
    }.scan(root, null);
  }

  /** Returns the spelling that stands for a type after {@code new} or before a static member. */
  public static String making(String simpleName) {
    return simpleName + ".";
  }

  /**
   * Returns the identifiers, member names and string literals in a tree, and the types it makes.
   */
  public static Set<String> spellings(@Nullable Tree root) {
    Set<String> spellings = new HashSet<>();
    forEach(
        root,
        tree -> {
          switch (tree.getKind()) {
            case IDENTIFIER -> spellings.add(lastName(tree));
            case VARIABLE -> spellings.add(((VariableTree) tree).getName().toString());
            case STRING_LITERAL -> spellings.add(String.valueOf(((LiteralTree) tree).getValue()));
            case NEW_CLASS ->
                spellings.add(making(lastName(((NewClassTree) tree).getIdentifier())));
            case MEMBER_SELECT ->
                spellings.addAll(
                    List.of(
                        lastName(tree),
                        making(lastName(((MemberSelectTree) tree).getExpression()))));
            case MEMBER_REFERENCE ->
                spellings.addAll(
                    List.of(
                        ((MemberReferenceTree) tree).getName().toString(),
                        making(lastName(((MemberReferenceTree) tree).getQualifierExpression()))));
            default -> {}
          }
        });
    return spellings;
  }

  /** Returns the variable that a tree assigns or increments, or null. */
  public static @Nullable ExpressionTree assigned(Tree tree) {
    if (tree instanceof AssignmentTree assignment) {
      return assignment.getVariable();
    }
    if (tree instanceof CompoundAssignmentTree assignment) {
      return assignment.getVariable();
    }
    return tree instanceof UnaryTree unary && tree.getKind().name().endsWith("CREMENT")
        ? unary.getExpression()
        : null;
  }

  /** Returns whether a statement only copies a variable, as {@code this.bank = bank} does. */
  public static boolean isCopy(StatementTree statement) {
    return statement instanceof ExpressionStatementTree expression
        && expression.getExpression() instanceof AssignmentTree assignment
        && assignment.getExpression() instanceof IdentifierTree;
  }

  private static String nameOf(AnnotationTree annotation) {
    return lastName(annotation.getAnnotationType());
  }

  private static @Nullable Tree bareType(@Nullable Tree tree) {
    return tree == null
        ? null
        : switch (tree.getKind()) {
          case PARAMETERIZED_TYPE -> bareType(((ParameterizedTypeTree) tree).getType());
          case EXTENDS_WILDCARD -> bareType(((WildcardTree) tree).getBound());
          case ANNOTATED_TYPE -> bareType(((AnnotatedTypeTree) tree).getUnderlyingType());
          default -> tree;
        };
  }
}
