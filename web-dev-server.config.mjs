import { serverOptions } from './scripts/server/common.mjs';
import { standalonePlugin } from './scripts/server/standalone-plugin.mjs';

const openOnDemo = (context, next) => (context.path === '/' ? context.redirect('/demo/') : next());

export default {
  middleware: [...serverOptions.middleware, openOnDemo],
  plugins: [standalonePlugin],
};
