/** The build gathers these from the widgets' folders. */
declare module 'widget-descriptions' {
  const descriptions: unknown[];
  export default descriptions;
}
