const tests = '\\.test\\.tsx?$|^frontend/e2e/|^test/';

/** The source under `from` may not import what matches `to`. */
const forbid = (name, comment, from, to) => ({
  name,
  comment,
  severity: 'error',
  from: typeof from === 'string' ? { path: from } : from,
  to: typeof to === 'string' ? { path: to } : to,
});

/** Each layer is a list of folders, and imports none from the layers after it. */
const layers = (root, ...order) =>
  order.slice(0, -1).map((layer, index) =>
    forbid(
      `${root}-layers`,
      `Imports run ${order.map((each) => each.join(', ')).join(' ← ')}.`,
      `^${root}/(${layer.join('|')})/`,
      `^${root}/(${order
        .slice(index + 1)
        .flat()
        .join('|')})/`,
    ),
  );

/** Any folder of `functions/` that is not named below holds the rules of one subject. */
const subjects = '(?!(?:base|store|services|http|routes|triggers)/)[^/]+';

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-folder-cycles',
      comment: 'No two folders import each other.',
      severity: 'error',
      scope: 'folder',
      from: {},
      to: { circular: true },
    },

    forbid('shared-stands-alone', 'shared/ imports only zod.', '^shared/', {
      pathNot: '^shared/|(^|/)node_modules/zod/',
    }),

    ...layers(
      'functions',
      ['base'],
      ['store'],
      ['services'],
      [subjects],
      ['http'],
      ['routes', 'triggers'],
    ),
    forbid('no-host', 'Functions know no host.', '^functions/', '^(frontend|infra|scripts|test)/'),
    forbid(
      'ledger-writes',
      'Only ledger/ writes entries and wallets.',
      { path: '^functions/', pathNot: '^functions/ledger/' },
      '^functions/store/ledger-writes',
    ),
    forbid(
      'fold-writes',
      'Only fold/ writes marks, tallies and the head.',
      { path: '^functions/', pathNot: '^functions/fold/' },
      '^functions/store/fold-writes',
    ),
    forbid(
      'thin-handlers',
      'A handler parses, calls a rule and replies. Transactions belong in the rules.',
      '^functions/(routes|triggers)/',
      '^functions/store/(transaction|entities/receipts)',
    ),

    ...layers(
      'frontend',
      ['base'],
      ['language'],
      ['ui', 'api'],
      ['flows', 'overlay'],
      ['features'],
      ['app'],
    ),
    forbid('ui-makes-no-calls', 'ui/ makes no API calls.', '^frontend/ui/', '^frontend/api/'),
    forbid('api-draws-nothing', 'api/ draws nothing.', '^frontend/api/', '^frontend/ui/'),
    forbid(
      'features-stand-apart',
      'What two features share goes in flows/.',
      '^frontend/features/([^/]+)/',
      {
        path: '^frontend/features/',
        pathNot: '^frontend/features/$1/',
      },
    ),
    forbid(
      'only-contracts',
      'The app knows the server only by its contracts.',
      '^frontend/',
      '^(functions|infra|scripts|test)/',
    ),
    forbid(
      'light-pages',
      'The tip page and the overlay carry neither Clerk nor Chakra.',
      '^frontend/(overlay/main|app/visitor-page)\\.tsx',
      { path: 'node_modules/@(clerk|chakra-ui)/', reachable: true },
    ),

    forbid(
      'nothing-local',
      'Nothing local is deployed.',
      '^infra/aws/',
      '^(infra/(local|bench)|test)/',
    ),
  ],
  options: {
    exclude: tests,
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
