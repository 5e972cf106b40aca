package chesspath.adapters.file.problem.expression;

import static java.util.Objects.requireNonNullElse;

import com.ezylang.evalex.EvaluationException;
import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.FunctionDictionaryIfc;
import com.ezylang.evalex.config.MapBasedFunctionDictionary;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.functions.AbstractFunction;
import com.ezylang.evalex.functions.FunctionParameter;
import com.ezylang.evalex.functions.basic.AbsFunction;
import com.ezylang.evalex.functions.basic.IfFunction;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.Token;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** The functions of a {@link Calculation}. */
final class Functions {
  static final String WITHIN = "within";
  private static final Map<String, BinaryOperator<BigDecimal>> AGGREGATES =
      Map.of("sum", BigDecimal::add, "min", BigDecimal::min, "max", BigDecimal::max);

  private Functions() {}

  static FunctionDictionaryIfc dictionary() {
    FunctionDictionaryIfc all = new MapBasedFunctionDictionary();
    all.addFunction("abs", new AbsFunction());
    all.addFunction("if", new IfFunction());
    all.addFunction(WITHIN, new Within());
    AGGREGATES.forEach((name, operation) -> all.addFunction(name, new Aggregate(operation)));
    return all;
  }

  /** Whether a node evaluates its argument for each of {@link Scope#members}. */
  static boolean goesOverMembers(ASTNode node) {
    return node.getToken().getFunctionDefinition() instanceof Aggregate
        && node.getParameters().size() == 1;
  }

  private static BigDecimal number(EvaluationValue value, Token function)
      throws EvaluationException {
    if (!value.isNumberValue()) {
      throw new EvaluationException(function, "expected a number for " + function.getValue());
    }
    return value.getNumberValue();
  }

  @FunctionParameter(name = "moves")
  private static final class Within extends AbstractFunction {
    @Override
    public EvaluationValue evaluate(
        Expression expression, Token function, EvaluationValue... arguments)
        throws EvaluationException {
      BigDecimal moves = number(arguments[0], function).min(BigDecimal.valueOf(Long.MAX_VALUE));
      return expression.convertValue(
          moves.signum() < 0 ? 0 : Calculation.namesOf(expression).scope.within(moves.longValue()));
    }
  }

  /** Of its arguments, or of one argument for all members; 0 if there are none. */
  @FunctionParameter(name = "values", isVarArg = true, isLazy = true)
  private static final class Aggregate extends AbstractFunction {
    private final BinaryOperator<BigDecimal> operation;

    Aggregate(BinaryOperator<BigDecimal> operation) {
      this.operation = operation;
    }

    @Override
    public EvaluationValue evaluate(
        Expression expression, Token function, EvaluationValue... arguments)
        throws EvaluationException {
      Calculation.Names names = Calculation.namesOf(expression);
      Scope whole = names.scope;
      BigDecimal all = null;
      for (Scope member : arguments.length == 1 ? whole.members() : List.of(whole)) {
        names.scope = member;
        for (EvaluationValue argument : arguments) {
          BigDecimal value =
              number(expression.evaluateSubtree(argument.getExpressionNode()), function);
          all = all == null ? value : operation.apply(all, value);
        }
      }
      names.scope = whole;
      return expression.convertValue(requireNonNullElse(all, BigDecimal.ZERO));
    }
  }
}
