// Which folder may import which. Each entry becomes one ESLint block, and later ones win.
const PURE = [
  'core',
  'thrifty/rules',
  'thrifty/players',
  'thrifty/boards',
  'thrifty/record',
  'thrifty/progress',
  'thrifty/art',
  'thrifty/subjects',
  'riskbag/rules',
  'riskbag/players'
];
const RECORD_NEEDS = [
  'thrifty/event-rules',
  'event/schema',
  'event/events',
  'event/prizes',
  'thrifty/prize-rules'
];
const SHARED = ['event', 'ui', 'net', 'device', 'core'];

/** `lib` lists folders under src/lib. Without `packages`, any package may be imported. */
const TABLE = {
  routes: { lib: ['booth', 'thrifty', 'riskbag', 'quest', ...SHARED] },
  'lib/booth': { lib: ['booth', 'thrifty', ...SHARED] },
  'lib/booth/publish/site': {
    lib: [
      'thrifty/record',
      'event/schema',
      'event/prizes',
      'event/themes',
      'device/service-worker/protocol',
      'core'
    ],
    packages: ['valibot', '@noble/hashes', '@scure/base']
  },
  'lib/thrifty': { lib: ['thrifty', ...SHARED] },
  'lib/riskbag': { lib: ['riskbag', ...SHARED] },
  // Without `net`, because savings are never sent anywhere.
  'lib/quest': { lib: ['quest', 'event', 'ui', 'device', 'core'] },
  'lib/event': { lib: SHARED },
  'lib/ui': { lib: ['ui', 'device', 'core'] },
  'lib/net': { lib: ['net', 'device', 'core'] },
  'lib/device': { lib: ['device', 'core'] },
  'lib/thrifty/art': {
    lib: ['thrifty/art', 'thrifty/subjects/current', 'thrifty/rules', 'core'],
    packages: []
  },
  'lib/thrifty/boards': {
    lib: ['thrifty/boards', 'thrifty/rules', 'core'],
    packages: ['valibot', '@noble/hashes']
  },
  'lib/thrifty/record': {
    lib: [...RECORD_NEEDS, 'thrifty/boards', 'thrifty/rules', 'core'],
    packages: ['valibot', '@noble/hashes']
  },
  'lib/thrifty/progress': {
    lib: ['thrifty/progress', 'thrifty/subjects/words', 'thrifty/boards', 'thrifty/rules', 'core'],
    packages: ['valibot']
  },
  'lib/thrifty/players': { lib: ['thrifty/players', 'thrifty/rules', 'core'], packages: [] },
  'lib/thrifty/rules': { lib: ['thrifty/rules', 'core'], packages: ['@scure/base', 'crc-32'] },
  'lib/riskbag/art': { lib: ['riskbag/rules', 'core'], packages: [] },
  'lib/riskbag/players': { lib: ['riskbag/rules', 'core'], packages: [] },
  'lib/riskbag/rules': { lib: ['riskbag/rules', 'core'], packages: ['valibot'] },
  'lib/quest/rules': { lib: ['quest/rules', 'core'], packages: [] },
  'lib/quest/art': { lib: ['quest/rules', 'core'], packages: [] },
  'lib/quest/bank': {
    lib: ['quest/bank', 'quest/rules', 'core'],
    packages: ['papaparse', 'crc-32']
  },
  'lib/core': { lib: ['core'], packages: ['pure-rand', 'obscenity', 'crc-32', 'valibot'] },
  'lib/core/errors': { lib: [], packages: [] },
  hub: { lib: [...PURE, ...RECORD_NEEDS] },
  cli: { lib: [...PURE, ...RECORD_NEEDS, 'booth/publish/site'] }
};

const oneOf = (names) => `(?:${names.join('|') || '$'})(?:/|$)`;

function patternsFor(folder, { lib, packages }) {
  // The build's own config reads the error sentences, and cannot resolve $lib.
  const upward = folder === 'lib/core/errors' ? '^\\.\\./\\.\\./' : '^\\.\\./';
  const patterns = [
    { regex: upward, message: 'Reach other folders through $lib, where the rules can see it.' },
    { regex: `^\\$lib/(?!${oneOf(lib)})`, message: `${folder} may import only ${lib.join(', ')}.` }
  ];
  if (folder !== 'hub' && folder !== 'cli')
    patterns.push({ regex: '^\\$hub/', message: 'Only the command may import the hub.' });
  if (packages) {
    patterns.push({
      regex: `^(?!\\.|\\$lib/|${oneOf(packages)})`,
      message: `${folder} is pure, so it may import only these packages: ${packages.join(', ') || 'none'}.`
    });
  }
  return patterns;
}

const NOT_THE_SAME_EVERYWHERE = {
  selector:
    'BinaryExpression[operator="**"], MemberExpression[object.name="Math"][property.name!=/^(abs|ceil|clz32|floor|imul|max|min|round|sign)$/]',
  message: 'Rules must give the same whole numbers in every JavaScript engine.'
};

/** Savings Quest shares no result between devices, and compound interest needs powers. */
const NO_CHANCE = {
  selector: 'MemberExpression[object.name="Math"][property.name="random"]',
  message: 'Rules take all that varies as arguments.'
};

export const importRules = Object.entries(TABLE).map(([folder, allowed]) => {
  const patterns = patternsFor(folder, allowed);
  const dynamicImports = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
    message
  }));
  const isRules = folder.endsWith('/rules');
  const maths = folder === 'lib/quest/rules' ? NO_CHANCE : NOT_THE_SAME_EVERYWHERE;
  return {
    files: [`src/${folder}/**`],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamicImports, ...(isRules ? [maths] : [])],
      ...(isRules && { 'no-restricted-globals': ['error', 'Date'] })
    }
  };
});
