package chesspath.adapters.file.problem.expression;

import chesspath.domain.Messages;
import com.ezylang.evalex.EvaluationException;
import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.config.MapBasedOperatorDictionary;
import com.ezylang.evalex.config.OperatorDictionaryIfc;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.operators.arithmetic.PrefixMinusOperator;
import com.ezylang.evalex.operators.booleans.InfixAndOperator;
import com.ezylang.evalex.operators.booleans.InfixOrOperator;
import com.ezylang.evalex.operators.booleans.PrefixNotOperator;
import com.ezylang.evalex.parser.Token;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;

/**
 * The operators of a {@link Calculation}. EvalEx's own would round a quotient, and take a truth
 * value for a number.
 */
final class Operators {
  private static final int MOST_POWER_BITS = 1 << 16;

  private Operators() {}

  static OperatorDictionaryIfc dictionary() {
    OperatorDictionaryIfc all = new MapBasedOperatorDictionary();
    all.addOperator("-", new PrefixMinusOperator());
    all.addOperator("!", new PrefixNotOperator());
    all.addOperator("&&", new InfixAndOperator());
    all.addOperator("||", new InfixOrOperator());
    Map<String, BinaryOperator<BigInteger>> arithmetic =
        Map.of(
            "+",
            BigInteger::add,
            "-",
            BigInteger::subtract,
            "*",
            BigInteger::multiply,
            "/",
            (a, b) -> a.subtract(remainder(a, b)).divide(b),
            "%",
            Operators::remainder,
            "^",
            Operators::power);
    arithmetic.forEach(
        (sign, operation) ->
            all.addOperator(
                sign,
                new OnNumbers(precedence(sign), (a, b) -> new BigDecimal(operation.apply(a, b)))));
    Map<String, IntPredicate> comparisons =
        Map.of(
            "<",
            order -> order < 0,
            "<=",
            order -> order <= 0,
            ">",
            order -> order > 0,
            ">=",
            order -> order >= 0,
            "==",
            order -> order == 0,
            "=",
            order -> order == 0,
            "!=",
            order -> order != 0);
    comparisons.forEach(
        (sign, test) ->
            all.addOperator(
                sign,
                new OnNumbers(
                    OperatorIfc.OPERATOR_PRECEDENCE_COMPARISON,
                    (a, b) -> test.test(a.compareTo(b)))));
    return all;
  }

  private static int precedence(String sign) {
    return switch (sign) {
      case "+", "-" -> OperatorIfc.OPERATOR_PRECEDENCE_ADDITIVE;
      case "^" -> OperatorIfc.OPERATOR_PRECEDENCE_POWER_HIGHER;
      default -> OperatorIfc.OPERATOR_PRECEDENCE_MULTIPLICATIVE;
    };
  }

  /** It has the sign of the divisor, as that of a quotient that is rounded down. */
  private static BigInteger remainder(BigInteger number, BigInteger divisor) {
    if (divisor.signum() == 0) {
      throw new ArithmeticException("it divides by 0");
    }
    return divisor.signum() > 0
        ? number.mod(divisor)
        : number.negate().mod(divisor.negate()).negate();
  }

  private static BigInteger power(BigInteger base, BigInteger exponent) {
    if (exponent.signum() < 0
        || exponent.bitLength() > 30
        || (long) base.abs().shiftRight(1).bitLength() * exponent.intValue() > MOST_POWER_BITS) {
      throw new ArithmeticException(
          "a power needs an exponent from 0, and has a limit of "
              + Messages.number(MOST_POWER_BITS)
              + " bits");
    }
    return base.pow(exponent.intValue());
  }

  private record OnNumbers(int precedence, BiFunction<BigInteger, BigInteger, Object> operation)
      implements OperatorIfc {
    @Override
    public EvaluationValue evaluate(
        Expression expression, Token operator, EvaluationValue... operands)
        throws EvaluationException {
      if (!operands[0].isNumberValue() || !operands[1].isNumberValue()) {
        throw new EvaluationException(
            operator,
            "expected a number on each side of "
                + operator.getValue()
                + "; join two comparisons with 'and'");
      }
      return expression.convertValue(
          operation.apply(
              operands[0].getNumberValue().toBigIntegerExact(),
              operands[1].getNumberValue().toBigIntegerExact()));
    }

    @Override
    public int getPrecedence() {
      return precedence;
    }

    @Override
    public int getPrecedence(ExpressionConfiguration configuration) {
      return precedence;
    }

    @Override
    public boolean isLeftAssociative() {
      return precedence != OPERATOR_PRECEDENCE_POWER_HIGHER;
    }

    @Override
    public boolean isInfix() {
      return true;
    }

    @Override
    public boolean isPrefix() {
      return false;
    }

    @Override
    public boolean isPostfix() {
      return false;
    }

    @Override
    public boolean isOperandLazy() {
      return false;
    }
  }
}
