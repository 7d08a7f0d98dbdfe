export { compileExpression, type ExpressionOptions } from './compile.js';
export type { Syntax } from './dialect.js';
export { ExpressionError } from './error.js';
