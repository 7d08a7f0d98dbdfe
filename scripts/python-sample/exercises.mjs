// Programs that print values of every type, put through every operator and function.

const NUMBERS =
  'a b 0 1 2 3 7 -3 -7 10 0.5 2.5 -1.5 2.675 .1 3. 0.0 -0.0 1e-5 1_0.2_5 0x1f True False';
const OTHERS = String.raw`None "" "a" 'ab' "it's" '12' "2.5" "\t\n\\" '"é\x07' r"\n" "a"'b' () (1,) (1,2.0) [] [1,2] [0,"a",None] range(3) range(5,-4,-2) ((1,2),[3])`;
const ARITHMETIC = '+ - * / // % + - * / // % ** & | ^ << >>';
const LOGIC = '< <= > >= == != and or';

function expression(dice, depth, isMixed) {
  const { pick, word, oneIn, times, below } = dice;
  if (!depth || oneIn(6)) return word(isMixed && oneIn(2) ? OTHERS : NUMBERS);
  const inner = () => expression(dice, depth - 1, isMixed);
  const several = () => times(below(4), inner).join(', ');
  const whole = () =>
    pick(`[${several()}]`, `(${inner()}, ${inner()})`, `range(${below(4)}, 7, 2)`);
  return pick(
    () => `${inner()} ${word(ARITHMETIC)} ${inner()}`,
    () => `(${inner()} ${word(ARITHMETIC)} ${inner()})`,
    () => `${inner()} ${word(LOGIC)} ${inner()}`,
    () => `(${pick('-', '+', '~', 'not ')}${inner()})`,
    () => `(${inner()} if ${inner()} else ${inner()})`,
    () => `(${inner()} ${pick('in', 'not in')} ${isMixed ? inner() : whole()})`,
    () => `(${inner()} ${pick('is', 'is not')} ${word('None True False 1')})`,
    () =>
      `${word('abs int float bool round math.fabs math.floor math.ceil math.sqrt')}(${inner()})`,
    () => `round(${inner()}, ${below(4)})`,
    () => `${word('min max all any')}(${isMixed ? several() : whole()})`,
    () => `${word('min max')}(${inner()}, ${inner()})`,
    () => `${isMixed ? `(${inner()})` : whole()}[${below(4) - 2}]`,
  )();
}

export function exercise(dice) {
  const { pick, word, oneIn, times } = dice;
  const isMixed = oneIn(2);
  const value = () => expression(dice, isMixed ? pick(1, 1, 2) : pick(1, 2, 3), isMixed);
  const statement = () =>
    pick(
      () => `print(${value()})`,
      () => `print([${value()}], ${value()}, end="!\\n")`,
      () => `a ${word(ARITHMETIC)}= ${value()}; print(a)`,
      () => `a, b = ${oneIn(4) ? value() : `b, ${value()}`}\nprint(a, b)`,
      () => `if ${value()}: print(1)\nelif ${value()}:\n print(2)\nelse: print(3)`,
      () =>
        `def f(c, d=${value()}):\n  ${word('a b c e')} = ${value()}\n  return c, d, a\nprint(f(${pick('1', '1, 2', 'd=1, c=2', '', '1, c=2')}))`,
    )();
  return ['import math', 'a, b = 4, -2.5', ...times(4, statement)].join('\n');
}
