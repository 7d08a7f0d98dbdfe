import { startDevServer } from '@web/dev-server';

// The server's own greeting lists a network address too, where every client is refused.
const { config } = await startDevServer({ logStartMessage: false });
console.log(`The demo is at http://localhost:${config.port}/demo/`);
