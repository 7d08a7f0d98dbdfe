import { writeReplay } from '../../../model/simplecity/replay.js';
import { download } from '../../shared/download.js';
import { ERRORS, MAP } from '../text.js';
import type { Game } from './game.js';

type SavePicker = (options: object) => Promise<FileSystemFileHandle>;

/**
 * Saves through the browser's dialog where there is one, and as a download elsewhere.
 * A challenge with a fixed start can only be taken up again from a replay.
 */
export async function saveToFile(game: Game, mustResume: boolean): Promise<void> {
  const city = game.city!;
  const isReplay = mustResume && game.setup.isFixed;
  const file = new Blob([isReplay ? writeReplay(game.history!) : city.serialize()], {
    type: 'text/plain',
  });
  const suggestedName = `simplecity-${isReplay ? 'replay-' : ''}turn-${city.turn}.txt`;
  const types = [{ description: MAP.saveKind, accept: { 'text/plain': ['.txt'] } }];

  let handle: FileSystemFileHandle | undefined;
  try {
    handle = await (window as { showSaveFilePicker?: SavePicker }).showSaveFilePicker?.({
      suggestedName,
      types,
    });
  } catch (error) {
    // Any other error means that the dialog is not allowed here, as in another site's frame.
    if ((error as Error).name === 'AbortError') return;
  }
  try {
    const stream = await handle?.createWritable();
    await stream?.write(file);
    await stream?.close();
    if (!handle) download(file, suggestedName);
    if (isReplay || !game.setup.isFixed) game.savedCity = city;
  } catch (error) {
    game.fail(ERRORS.saving((error as Error).message));
  }
}
