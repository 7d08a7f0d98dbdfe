// Marks each challenge as won or in progress, in the list at the top and beside its game.
import type { SimpleCityGame as Game } from '../../src/elements/simplecity/simplecity-game.js';
import { readPlay, readTerms } from '../../src/model/simplecity/check.js';
import { WorkError } from '../../src/model/work.js';

/** The turn on which this replay wins that game's challenge, if it does. */
function winningTurn(game: Game, replay: string | null): number | undefined {
  const given = ['size', 'goal', 'turn-limit', 'allow'].map(
    (name) => [name, game.getAttribute(name)] as const,
  );
  const src = game.getAttribute('src');
  const save = src && document.querySelector(src)!.textContent;
  try {
    const terms = readTerms({ ...Object.fromEntries(given), save });
    const ending = readPlay(terms, replay ?? '')?.ending;
    return ending?.won ? ending.turn : undefined;
  } catch (error) {
    // It is damaged, or the challenge has changed since.
    if (error instanceof WorkError) return undefined;
    throw error;
  }
}

/** The player's soonest win. It outlasts Retry, since to beat the solver is to play again. */
class BestWin {
  turn?: number;
  readonly #game: Game;
  readonly #key: string;

  constructor(game: Game, id: string) {
    this.#game = game;
    this.#key = `classroom-arcade-site:best-win:${id}`;
  }

  update(): void {
    this.#take(this.#read());
    const { result, work } = this.#game;
    if (result.status === 'passed' && this.#take(work)) this.#write(work);
  }

  #take(replay: string | null): boolean {
    const turn = winningTurn(this.#game, replay);
    if (turn === undefined || turn >= (this.turn ?? Infinity)) return false;
    this.turn = turn;
    return true;
  }

  #read(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  #write(replay: string): void {
    try {
      localStorage.setItem(this.#key, replay);
    } catch {
      // Without storage the mark lasts as long as the page, and the game gives the warning.
    }
  }
}

function verdictOn(turn: number, solverTurn: number): string {
  if (turn < solverTurn) return `You won on turn ${turn}, and beat the solver.`;
  if (turn === solverTurn) return `You won on turn ${turn}, as soon as the solver.`;
  return `You won on turn ${turn}.`;
}

function follow(section: HTMLElement): void {
  const game = section.querySelector<Game>('simplecity-game')!;
  const link = document.querySelector<HTMLElement>(`.contents a[href="#${section.id}"]`)!;
  const solverTurn = Number(section.querySelector<HTMLDataElement>('.to-beat data')!.value);
  const [mark, standing] = [link.querySelector('small')!, section.querySelector('.standing')!];
  const best = new BestWin(game, section.id);

  function show(): void {
    best.update();
    const { turn } = best;
    const isBegun = game.result.status !== 'not-started';
    const [state, unwon] = isBegun
      ? ['in-progress', 'In progress']
      : ['not-started', 'Not started'];
    link.dataset.state = section.dataset.state = turn === undefined ? state : 'won';
    mark.textContent = turn === undefined ? unwon : `Won on turn ${turn}`;
    standing.textContent = turn === undefined ? `${unwon}.` : verdictOn(turn, solverTurn);
  }

  // A change is also told when stored play opens, and when another tab's play is followed.
  game.addEventListener('simplecity-change', () => void game.updateComplete.then(show));
  addEventListener('storage', show);
  show();
}

document.querySelectorAll<HTMLElement>('section.example').forEach(follow);
