import { REPLAYS, TERMS } from '../../locales/en/simplecity-rules.js';
import { digest } from '../digest.js';
import { clip, problemOf, type Problem } from '../problem.js';
import type { BuildingType } from './buildings.js';
import { Challenge } from './challenge.js';
import { City } from './city.js';
import { isSameCity, writeCity } from './replay.js';
import type { CitySettings } from './settings.js';

/** The city that `save`, `src` or `size` gives, in that order. */
export type Home =
  | { readonly state: 'none' | 'loading'; readonly city?: undefined }
  | { readonly state: 'failed'; readonly problem: Problem; readonly city?: undefined }
  | { readonly state: 'ready'; readonly city: City };

const START = ['src', 'size', 'save'] as const;
const NAMES = [...START, 'goal', 'turnLimit', 'allow'] as const;

export function homeFrom(read: () => City): Home {
  try {
    return { state: 'ready', city: read() };
  } catch (error) {
    return { state: 'failed', problem: problemOf(error) };
  }
}

function homeOf({ save, src, size }: CitySettings): Home {
  if (save) return homeFrom(() => City.parse(save));
  if (src) return { state: 'loading' };
  return size ? homeFrom(() => City.create(size)) : { state: 'none' };
}

/** What a teacher's settings come to. Nothing in it depends on any play. */
export class Terms {
  readonly settings: CitySettings;
  readonly challenge: Challenge;
  /** With one, the game goes on without the goal and the limit. */
  readonly goalProblem?: Problem;
  readonly home: Home;
  /** Every render asks about the same start, and a big empty city is slow to make and compare. */
  #emptyCity?: City;

  constructor(settings: CitySettings = {}, home = homeOf(settings)) {
    const { goal, turnLimit } = settings;
    const allow = settings.allow?.split(' ') as BuildingType[] | undefined;
    this.settings = settings;
    this.home = home;
    try {
      this.challenge = new Challenge({ goal, turnLimit, allow });
    } catch (error) {
      this.goalProblem = TERMS.goal({ goal: clip(goal!, 80), cause: problemOf(error) });
      this.challenge = new Challenge({ allow });
    }
  }

  /** Whether it is a challenge that must start from its own city. */
  get isFixed(): boolean {
    return !this.challenge.isFreePlay && this.home.state !== 'none';
  }

  /** Whether any start can be told fair or not, which a city that has not arrived prevents. */
  get isKnown(): boolean {
    return !this.isFixed || !!this.home.city;
  }

  /** A challenge with no city of its own takes any empty one. */
  objectionTo(start: City): Problem | undefined {
    if (this.challenge.isFreePlay || !this.isKnown) return undefined;
    if (isSameCity(start, this.home.city ?? this.#emptyCityOf(start.size))) return undefined;
    return this.isFixed ? REPLAYS.otherCity : REPLAYS.notEmpty;
  }

  hasStartOf(other: CitySettings): boolean {
    return START.every((name) => this.settings[name] === other[name]);
  }

  isSetBy(other: CitySettings): boolean {
    return NAMES.every((name) => this.settings[name] === other[name]);
  }

  /** Each start and challenge has its own autosave, so that changing them neither resumes nor erases one. */
  keyUnder(storageKey: string | null | undefined): string {
    if (!storageKey) return '';
    const { settings, home } = this;
    const save = settings.save && digest(home.city ? writeCity(home.city) : settings.save);
    const values = { ...settings, save };
    const parts = NAMES.filter((name) => values[name]).map((name) => `${name}=${values[name]}`);
    return [storageKey, ...parts].join('|');
  }

  #emptyCityOf(size: number): City {
    if (this.#emptyCity?.size !== size) this.#emptyCity = City.create(size);
    return this.#emptyCity;
  }
}
