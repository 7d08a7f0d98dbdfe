import type { Car } from '../../model/car-game/car.js';

/** Dealt to the cars in turn, home row first. */
const LETTERS = 'FJDKSLAGHEIRUWOTYQPCMVNXBZ';

export const keyOf = ({ id }: Car): string => LETTERS[id % LETTERS.length]!;

/** The letter on the pressed key. On a layout without Latin letters, it goes by the key's place. */
export function letterOf({ key, code }: KeyboardEvent): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
}
