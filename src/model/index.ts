export { compileExpression, ExpressionError } from './expression/index.js';
export { isPointInRectangle } from './geometry.js';
export type { BuildingType, Category } from './simplecity/buildings.js';
export { City, type Building, type Stats } from './simplecity/city.js';
export { RuleError, SaveFileError } from './simplecity/errors.js';
