// The keys of the tools, which the map obeys and the side menu shows.
import { TOOLS, type Tool } from '../../model/simplecity/tools.js';
import { isShortcut, keyName } from '../shared/keys.js';

export const keyOfTool = (tool: Tool): string => `${TOOLS.indexOf(tool) + 1}`;

export const toolOfKey = (event: KeyboardEvent): Tool | undefined =>
  TOOLS.find((tool) => !isShortcut(event) && keyOfTool(tool) === keyName(event));
