/** The bundled text of a worker. A page on disk can start one only from a Blob. */
declare module 'worker:*' {
  const source: string;
  export default source;
}
