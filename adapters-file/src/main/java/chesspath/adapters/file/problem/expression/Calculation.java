package chesspath.adapters.file.problem.expression;

import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import com.ezylang.evalex.EvaluationException;
import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.data.DataAccessorIfc;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.Token;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An expression of a problem file, such as {@code abs(to.1) + abs(to.2) <= 300}. EvalEx reads and
 * evaluates it, with only the operators and functions below, so it can reach nothing but its names.
 * Numbers are whole, and of any size. Its mistakes are {@link NotationException}s. Thread-safe.
 */
public final class Calculation {
  /** Stands for the function among the names. */
  public static final String WITHIN = "within()";

  private static final int LONGEST = 1000;

  /**
   * Text in quotes, a name with a part, a word for an operator, or a number that is not plainly
   * whole.
   */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "\"[^\"]*\"|'[^']*'|\\b[A-Za-z]\\w*\\.\\w+|\\b(?:and|or|not)\\b|(?<!\\w)(?:\\d*\\.\\d|\\d+[eE](?:[-+]|\\d{4}))");

  /** Stands for the dot of a part, which EvalEx has another use for. */
  private static final String DOT = "__";

  private static final ExpressionConfiguration CONFIGURATION =
      ExpressionConfiguration.builder()
          .operatorDictionary(Operators.dictionary())
          .functionDictionary(Functions.dictionary())
          .defaultConstants(Map.of())
          .dataAccessorSupplier(Names::new)
          .mathContext(MathContext.UNLIMITED)
          .arraysAllowed(false)
          .structuresAllowed(false)
          .implicitMultiplicationAllowed(false)
          .singleQuoteStringLiteralsAllowed(true)
          .powerOfPrecedence(OperatorIfc.OPERATOR_PRECEDENCE_POWER_HIGHER)
          .stripTrailingZeros(false)
          .build();

  /** The values of one evaluation. EvalEx's own would take n for N. */
  static final class Names implements DataAccessorIfc {
    Scope scope = name -> 0;

    @Override
    public EvaluationValue getData(String name) {
      return EvaluationValue.of(scope.value(name.replace(DOT, ".")), CONFIGURATION);
    }

    @Override
    public void setData(String name, EvaluationValue value) {
      throw new UnsupportedOperationException("an expression sets nothing");
    }
  }

  private final String text;
  private final Expression parsed;
  private final ASTNode root;

  public Calculation(String text) {
    this.text = text;
    if (text.length() > LONGEST) {
      throw mistake("it is past the limit of " + Messages.number(LONGEST) + " characters");
    }
    parsed =
        new Expression(
            SPECIAL
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(respelt(found.group()))),
            CONFIGURATION);
    try {
      root = parsed.getAbstractSyntaxTree();
    } catch (ParseException | NumberFormatException bad) {
      throw mistake(
          bad.getMessage()
              + "; it may have + - * / % ^, comparisons, and, or, not, abs, min, max, sum, within and if(condition, then, else)");
    }
  }

  private String respelt(String special) {
    if (!Character.isLetter(special.charAt(0)) && "\"'".indexOf(special.charAt(0)) < 0) {
      throw mistake("only whole numbers can be written");
    }
    return switch (special) {
      case "and" -> "&&";
      case "or" -> "||";
      case "not" -> "!";
      default -> Character.isLetter(special.charAt(0)) ? special.replace(".", DOT) : special;
    };
  }

  static Names namesOf(Expression expression) {
    return (Names) expression.getDataAccessor();
  }

  /**
   * Throws at a name that is not known.
   *
   * @param knownToMembers for those inside a sum, a least or a greatest of one argument
   */
  public void checkNames(
      Predicate<String> known, Predicate<String> knownToMembers, String expected) {
    forEachName(
        (name, isOfMembers) -> {
          if (!(isOfMembers ? knownToMembers : known).test(name)) {
            throw mistake(Messages.quote(name) + " is unknown; expected " + expected);
          }
        });
  }

  /**
   * Gives each name that it uses, and whether that is one of {@link Scope#members}. The function
   * within counts as a name.
   */
  public void forEachName(BiConsumer<String, Boolean> action) {
    forEachName(root, /* isOfMembers= */ false, action);
  }

  private static void forEachName(
      ASTNode node, boolean isOfMembers, BiConsumer<String, Boolean> action) {
    Token token = node.getToken();
    if (token.getType() == Token.TokenType.VARIABLE_OR_CONSTANT) {
      action.accept(token.getValue().replace(DOT, "."), isOfMembers);
    } else if (token.getType() == Token.TokenType.FUNCTION
        && token.getValue().equalsIgnoreCase(Functions.WITHIN)) {
      action.accept(WITHIN, isOfMembers);
    }
    node.getParameters()
        .forEach(each -> forEachName(each, isOfMembers || Functions.goesOverMembers(node), action));
  }

  /** Whether it is plainly a condition, which has no text to write. */
  public boolean isCondition() {
    Token token = root.getToken();
    return token.getOperatorDefinition() != null && !"+-*/%^".contains(token.getValue());
  }

  public BigInteger number(Scope scope) {
    EvaluationValue value = evaluate(scope);
    if (!value.isNumberValue()) {
      throw mistake("expected a number");
    }
    return value.getNumberValue().toBigIntegerExact();
  }

  /** Its value as an output writes it. */
  public String written(Scope scope) {
    EvaluationValue value = evaluate(scope);
    if (!value.isNumberValue() && !value.isStringValue()) {
      throw mistake("expected a number or text, as in if(moves <= 3, 'YES', 'NO')");
    }
    return value.isNumberValue()
        ? value.getNumberValue().toBigIntegerExact().toString()
        : value.getStringValue();
  }

  public boolean holds(Scope scope) {
    EvaluationValue value = evaluate(scope);
    if (!value.isBooleanValue()) {
      throw mistake("expected a condition, such as a != b");
    }
    return value.getBooleanValue();
  }

  private EvaluationValue evaluate(Scope scope) {
    try {
      Expression own = parsed.copy();
      namesOf(own).scope = scope;
      return own.evaluate();
    } catch (EvaluationException | ParseException | ArithmeticException bad) {
      throw mistake(String.valueOf(bad.getMessage()));
    }
  }

  public NotationException mistake(String reason) {
    return new NotationException("in " + Messages.quote(text) + ": " + Messages.printable(reason));
  }

  @Override
  public String toString() {
    return text;
  }
}
