import { ERRORS, MAP } from '../../../locales/en/simplecity.js';
import { download, mayBlockDownloads } from '../../shared/download.js';
import type { GameLink } from './game-link.js';

type SavePicker = (options: object) => Promise<FileSystemFileHandle>;

/** `unsure` is a download that the browser may have dropped without a word. */
export type SaveOutcome = 'saved' | 'unsure' | 'not-saved';

/** Saves through the browser's dialog where there is one, and as a download elsewhere. */
export async function saveToFile({ game, host }: GameLink): Promise<SaveOutcome> {
  const { session } = game;
  const text = session.fileText;
  const file = new Blob([text], { type: 'text/plain' });
  const kind = session.terms.challenge.isFreePlay ? '' : 'replay-';
  const suggestedName = `simplecity-${kind}turn-${session.city!.turn}.txt`;
  const types = [{ description: host.voice.say(MAP.saveKind), accept: { 'text/plain': ['.txt'] } }];

  let handle: FileSystemFileHandle | undefined;
  try {
    handle = await (window as { showSaveFilePicker?: SavePicker }).showSaveFilePicker?.({
      suggestedName,
      types,
    });
  } catch (error) {
    // Any other error means that the dialog is not allowed here, as in another site's frame.
    if ((error as Error).name === 'AbortError') return 'not-saved';
  }
  try {
    /* eslint-disable local/browser-floor -- only a browser with the dialog gives a handle */
    const stream = await handle?.createWritable();
    await stream?.write(file);
    /* eslint-enable local/browser-floor */
    await stream?.close();
  } catch (error) {
    game.fail(ERRORS.saving({ cause: (error as Error).message }));
    return 'not-saved';
  }
  if (!handle) download(file, suggestedName);
  if (!handle && mayBlockDownloads()) return 'unsure';
  game.play(() => session.markSaved(text));
  return 'saved';
}
