import { siteFile } from './scripts/build/site.mjs';
import { serverOptions } from './scripts/server/common.mjs';
import { standalonePlugin } from './scripts/server/standalone-plugin.mjs';

/** Lays /demo/ out as the build lays out dist/site. */
function routeToDemo(context, next) {
  if (['/', '/demo'].includes(context.path)) return context.redirect('/demo/');
  context.path = context.path
    .replace(/^\/demo\/$/, '/demo/index.html')
    .replace(/^\/demo\/standalone\//, '/dist/standalone/');
  return next();
}

const sitePlugin = {
  name: 'site',
  serve: ({ path }) => siteFile(path.replace(/^\/demo\//, '')),
};

export default {
  middleware: [...serverOptions.middleware, routeToDemo],
  plugins: [sitePlugin, standalonePlugin],
  // The pages have no use for the server's socket, whose script a sandboxed frame could not load.
  injectWebSocket: false,
};
