// Programs as students write them for the lab, with their usual mistakes.

const NAMES = [
  'point_x point_y rectangle_center_x rectangle_center_y rectangle_width rectangle_height',
  'px py cx cy w h',
  'x y a b width height',
  'pX pY cX cY größe höhe',
];

const indented = (lines) => lines.map((line) => `\t${line}`);

export function solution({ pick, word, oneIn, below }) {
  const names = pick(...NAMES).split(' ');
  const [px, py, cx, cy, w, h] = names;
  const isSloppy = oneIn(2);
  /** The right piece, or now and then a wrong one. */
  const or = (right, ...wrong) => (isSloppy && oneIn(6) ? pick(...wrong) : right);
  const half = (size) =>
    or(
      pick(`${size} / 2`, `${size} // 2`, `${size} * 0.5`, `int(${size} / 2)`, `(${size} >> 1)`),
      size,
      `round(${size} / 2)`,
      `math.ceil(${size} / 2)`,
      `${size} % 2`,
      `${w} / 2`,
    );
  const atMost = () => or('<=', '<', '>=');
  const and = () => or('and', 'or', '&');
  const [yes, no] = [or('True', '1', '"True"', 'true'), or('False', '0', 'None', "'False'")];
  const give = (value) => or(`return ${value}`, `print(${value})`, `return print(${value})`, value);
  const distance = (a, b) =>
    or(
      pick(`abs(${a} - ${b})`, `math.fabs(${b} - ${a})`, `math.sqrt((${a} - ${b}) ** 2)`),
      `${a} - ${b}`,
      `abs(${a}) - abs(${b})`,
      `math.abs(${a} - ${b})`,
    );
  const [low, high] = ['-', '+'].map((sign) => [
    `${cx} ${sign} ${half(w)}`,
    `${cy} ${sign} ${half(h)}`,
  ]);
  const sides = pick(
    [`left = ${low[0]}`, `right = ${high[0]}`, `top = ${low[1]}  # up`, `bottom = ${high[1]}`],
    [`left, right = ${low[0]}, ${high[0]}`, `(top, bottom) = [${low[1]}, ${high[1]}]`],
    [
      `left = right = ${cx}; left -= ${half(w)}; right += ${half(w)}`,
      `top: float = ${low[1]}`,
      `bottom = ${high[1]};`,
    ],
  );
  const tests = [
    `left ${atMost()} ${px}`,
    `${px} ${atMost()} right`,
    `top <= ${py}`,
    `bottom >= ${py}`,
  ];
  const test = pick(
    tests.join(` ${and()} `),
    `(${tests.join(` ${and()}\n  `)})`,
    tests.join(' and \\\n '),
    `left <= ${px} ${atMost()} right ${and()} top ${atMost()} ${py} <= bottom`,
    `${or('all', 'any')}([${tests.join(', ')}])`,
    `not any((${px} < left, ${px} > right, ${py} < top, ${py} > bottom,))`,
    `${distance(px, cx)} ${atMost()} ${half(w)} ${and()} ${distance(py, cy)} <= ${half(h)}`,
    `(min(max(${px}, left), right), max(top, min(${py}, bottom))) == (${px}, ${py})`,
    `${px} in range(math.ceil(left), math.floor(right) + ${or(1, 0)}) and ${py} in range(${or('math.ceil', 'int', '')}(top), math.floor(bottom) + 1)`,
    `between(${px}, left, right) ${and()} between(${py}, high=bottom, low=top)${word(' _is_True _==_True _is_not_False').replaceAll('_', ' ')}`,
  );
  const ending = pick(
    [give(test)],
    [give(`${yes} if ${test} else ${no}`)],
    [`if ${test}:`, `\t${give(yes)}`, 'else:', `\t${give(no)}`],
    [`if ${test}: ${give(yes)}`, or(give(no), 'pass')],
    [or(`found = ${no}`, 'pass'), `if ${test}:`, `\tfound = ${yes}`, give('bool(found)')],
    [
      ...tests.flatMap((each, at) => [`${at ? 'elif' : 'if'} not ${each}:`, `\t${give(no)}`]),
      give(yes),
    ],
    tests
      .reduceRight((inner, each) => [`if ${each}:`, ...indented(inner)], [give(yes)])
      .concat(give(no)),
  );
  const helper = ['def between(value, low, high=0):', `\treturn low ${atMost()} value <= high`];
  const isHelperInside = oneIn(3);
  const needs = (text, lines) => ([sides, ending].join().includes(text) ? or(lines, []) : []);
  const call = () => `is_point_in_rectangle(${below(7) - 3}, ${below(3)}, 0, 0, 4${or(', 3', '')})`;
  const own = [
    `print("case", ${call()})`,
    `assert ${call()} ${pick('== True', 'in (True, False)', 'is not None, "none"')}`,
  ];
  const annotation = pick('', '', `: ${or('int', 'integer')}`, ': "float"');
  const lines = [
    ...pick([], ['#!/usr/bin/env python3', '"""Lab 4."""']),
    ...needs('math.', ['import math', '']),
    ...(isHelperInside ? [] : needs('between', helper)),
    `def is_point_in_rectangle(${names.map((name) => name + annotation).join(pick(', ', ',', ',\n   '))})${pick('', ' -> bool')}:`,
    ...indented([
      ...pick([], ['"""Is it in?\n\n  It\'s "in" on the border.\n"""'], ['# the sides', '']),
      ...(isHelperInside ? needs('between', helper) : []),
      ...sides,
      ...pick([], [], ['print("sides:", left, right, (top, bottom), sep=", ")']),
      ...ending,
    ]),
    ...pick([], own, ['def main():', ...indented(own), 'if __name__ == "__main__":', '\tmain()']),
  ];
  const text = lines.join('\n').replaceAll('\t', pick('    ', '  ', '\t')) + pick('', '\n', '\n  ');
  return oneIn(6) ? text.replaceAll('\n', '\r\n') : text;
}

const STRAYS = [...':()=,;."\'\\!<_1x \t\n', ...'&& =< if else return not in “ \u00a0'.split(' ')];

/** The program with one slip of the finger. */
export function slipped({ pick, below }, source) {
  const pieces = source.match(/\w+|\r\n|[^]/g);
  const at = below(pieces.length);
  pieces[at] = pick('', '', pick(...STRAYS), pieces[at] + pick(...STRAYS));
  return pieces.join('');
}
