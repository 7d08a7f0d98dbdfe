/** The pieces of a packed page's script, which the build makes. */
declare module 'packed-scripts' {
  const scripts: import('../../src/packing/scripts.js').Scripts;
  export default scripts;
}
