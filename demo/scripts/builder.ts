import { BuilderPage } from './builder/builder-page.js';
import { CityEditor } from './builder/city-editor.js';
import { EditorMap } from './builder/editor-map.js';
import { HandOut } from './builder/hand-out.js';
import { PictureGrid } from './builder/picture-grid.js';
import { PuzzleEditor } from './builder/puzzle-editor.js';
import { TaskPreview } from './builder/task-preview.js';

customElements.define('editor-map', EditorMap);
customElements.define('city-editor', CityEditor);
customElements.define('picture-grid', PictureGrid);
customElements.define('puzzle-editor', PuzzleEditor);
customElements.define('task-preview', TaskPreview);
customElements.define('hand-out', HandOut);
customElements.define('builder-page', BuilderPage);
