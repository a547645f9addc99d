const layers = require('./src/app/layers.json');

const listed = Object.values(layers).flat();
const inModules = (names) => `^src/modules/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

// A module that layers.json does not list stands on top, so no listed one may import it.
const downward = listed.map((name, rank) =>
  forbid(
    'modules-import-downward',
    { path: inModules([name]) },
    { path: '^src/modules/', pathNot: inModules(listed.slice(0, rank + 1)) },
  ),
);

const SERVER = '^src/(platform|modules/[^/]+)/(server/|demo)';
const WEB = '^src/(platform|modules/[^/]+)/web/';
const PURE = '^src/(platform/domain/|modules/[^/]+/(domain/|resources?[./]|settings\\.|index\\.))';

module.exports = {
  forbidden: [
    forbid('no-cycle', {}, { circular: true }),
    forbid('platform-knows-no-module', { path: '^src/platform/' }, { path: '^src/(modules|app)/' }),
    forbid('modules-know-no-app', { path: '^src/modules/' }, { path: '^src/app/' }),
    ...downward,
    forbid(
      'overviews-can-be-deleted',
      { path: '^src/modules/([^/]+)/' },
      { path: inModules(layers.overviews), pathNot: '^src/modules/$1/' },
    ),
    forbid(
      'modules-meet-through-index',
      { path: '^src/modules/([^/]+)/' },
      {
        path: '^src/modules/',
        pathNot: ['^src/modules/$1/', '^src/modules/[^/]+/((server|web)/)?index\\.ts$'],
      },
    ),
    forbid('server-imports-no-web', { path: SERVER }, { path: WEB }),
    forbid('web-imports-no-server', { path: WEB }, { path: SERVER }),
    forbid('domain-is-pure', { path: PURE }, { path: [SERVER, WEB, 'node_modules/(@types/)?(react|antd)'] }),
    forbid('node-stays-on-the-server', { path: [PURE, WEB] }, { dependencyTypes: ['core'] }),
    forbid(
      'migrations-are-frozen',
      { path: '^src/app/migrations/' },
      { path: '^src/', pathNot: '^src/platform/server/db/' },
    ),
  ],
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
  },
};
