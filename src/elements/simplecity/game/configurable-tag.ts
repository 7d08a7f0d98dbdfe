import type { PropertyDeclarations, PropertyValues } from 'lit';
import { BUILDING_TYPES, isBuildingType } from '../../../model/simplecity/buildings.js';
import type { City } from '../../../model/simplecity/city.js';
import { MAX_SIZE } from '../../../model/simplecity/grid.js';
import { writeReplay } from '../../../model/simplecity/replay.js';
import { ArcadeElement } from '../../shared/arcade-element.js';
import { numberSetting, ownAccessor, type Setting } from '../../shared/settings.js';
import type { GameLink } from './game-link.js';
import { openReplay } from './loading.js';
import type { Settings } from './settings.js';

const allowSetting: Setting<string> = {
  attribute: 'allow',
  fallback: undefined,
  expected: `some of ${BUILDING_TYPES.join(' ')}`,
  parse(text) {
    const types = text.trim().split(/[\s,]+/);
    return types.every(isBuildingType) ? types.join(' ') : undefined;
  },
};

/** What `<simplecity-map>` and `<simplecity-game>` have in common. */
export abstract class ConfigurableTag extends ArcadeElement implements Settings {
  static override properties: PropertyDeclarations = {
    size: numberSetting('size', undefined, 1, MAX_SIZE),
    src: {},
    storageKey: { attribute: 'storage-key' },
    goal: {},
    turnLimit: numberSetting('turn-limit', undefined, 1, Number.MAX_SAFE_INTEGER),
    allow: allowSetting,
    city: ownAccessor,
    replay: ownAccessor,
  };

  /**
   * Starts an empty city of this size.
   * @attribute size
   */
  declare size?: number;
  /**
   * Starts from a save: a URL, or the `#id` of a `<script type="text/plain">`. Wins over `size`.
   * @attribute src
   */
  declare src?: string;
  /**
   * Keeps an autosave under this name.
   * @attribute storage-key
   */
  declare storageKey?: string;
  /**
   * A Python expression that wins the challenge when it is true.
   * @attribute goal
   */
  declare goal?: string;
  /**
   * The challenge is lost on reaching this turn without the goal.
   * @attribute turn-limit
   */
  declare turnLimit?: number;
  /**
   * The building types that may be built, separated by spaces. All, by default.
   * @attribute allow
   */
  declare allow?: string;

  /** @internal */
  protected abstract readonly link: GameLink;

  /** The city being played. Writing a city or save text fires `simplecity-start`. */
  get city(): City | undefined {
    return this.link.game.city;
  }

  set city(city: City | string | undefined) {
    // Writing back what was read, as a two-way binding does, is no new start.
    if (city != null && city !== this.city) this.link.requestForPage('simplecity-start', { city });
  }

  /** The starting city and the moves in effect, as text that is safe in a URL. Writing one plays it. */
  get replay(): string {
    const { history } = this.link.game;
    return history ? writeReplay(history) : '';
  }

  set replay(replay: string | undefined) {
    if (!replay || replay === this.replay) return;
    // A replay is judged by its game's challenge, so that must be known first.
    this.link.whenConnected(() => {
      const { setup } = this.link.game;
      if (this.isUpdatePending) setup.review();
      setup.whenReady(() => openReplay(this.link, String(replay), 'requestForPage'));
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size) this.link.game.setup.review();
  }
}
