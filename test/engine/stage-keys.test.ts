// A stage that reads a parameter missing from its key would be served a stale result. Types cover the
// parameters that `compute` is given. This covers those that it reaches by closure.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import { parameterNames } from '../../src/shared/parameters/index.ts';
import { projectRoot } from '../support/scratch.ts';

const isFunction = ({ type }) => /Function/.test(type);

/** The nodes right below one, less types and the names of properties. */
const childrenOf = (node) =>
  Object.entries(node)
    .filter(([field]) => node.computed || !['key', 'property'].includes(field))
    .flatMap(([field, value]) => (/^(type[A-Z]|returnType)/.test(field) ? [] : value))
    .filter((child) => child?.type);

const within = (node) => (node ? [node, ...childrenOf(node).flatMap(within)] : []);
const namesIn = (node) => within(node).flatMap(({ type, name }) => (type === 'Identifier' ? name : []));
const fieldOf = (definition, name) => definition.properties.find(({ key }) => key?.name === name)?.value;

/** What a piece of code reads, as far as the dots go: `params.seed`, `study.params`, `city`. */
function pathsIn(node) {
  if (!node) return [];
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'MemberExpression' && !node.computed && /Identifier|Member/.test(node.object.type))
    return pathsIn(node.object).map((path, at) => (at ? path : `${path}.${node.property.name}`));
  if (node.callee?.type === 'MemberExpression')
    return [node.callee.object, ...node.arguments].flatMap(pathsIn);
  const bound = isFunction(node) ? [...variablesOf(node).keys()] : [];
  return childrenOf(node)
    .flatMap(pathsIn)
    .filter((path) => !bound.includes(path.split('.')[0]));
}

/** A function's arguments and local variables, each with the code that gives its value. */
function variablesOf({ params = [], body }) {
  const own = (node) => (!node || isFunction(node) ? [] : [node, ...childrenOf(node).flatMap(own)]);
  const declared = own(body).filter(({ type }) => type === 'VariableDeclarator');
  return new Map([
    ...params.flatMap(namesIn).map((name) => [name, null]),
    ...declared.flatMap(({ id, init }) => namesIn(id).map((name) => [name, init])),
  ]);
}

function unkeyedIn(definition, variables) {
  const keyed = ['scope', 'inputs'].flatMap((field) => pathsIn(fieldOf(definition, field)));
  const isWhole = (path) => /(^|\.)params$/.test(path);
  const isKeyed = (path) =>
    !isWhole(path) &&
    keyed.some((key) => !isWhole(key) && (`${path}.`.startsWith(`${key}.`) || key === `${path}.key`));
  const isUnkeyed = (path, seen = []) => {
    const [name] = path.split('.');
    if (!variables.has(name) || seen.includes(name)) return false;
    if (/(^|\.)params(\.|$)/.test(path)) return !keyed.includes(path) || isWhole(path);
    if (isKeyed(path)) return false;
    const value = variables.get(name);
    return value
      ? pathsIn(value).some((source) => isUnkeyed(source, [...seen, name]))
      : parameterNames.includes(name);
  };
  return [...new Set(pathsIn(fieldOf(definition, 'compute')))].filter((path) => isUnkeyed(path));
}

/** For each stage in the source, its name and what its `compute` takes from parameters that its key lacks. */
function stagesIn(node, variables = new Map()) {
  const visible = isFunction(node) ? new Map([...variables, ...variablesOf(node)]) : variables;
  const [definition] = node.callee?.name === 'stage' ? node.arguments : [];
  const found = definition?.properties
    ? [{ name: fieldOf(definition, 'name')?.value, unkeyed: unkeyedIn(definition, visible) }]
    : [];
  return [...found, ...childrenOf(node).flatMap((child) => stagesIn(child, visible))];
}

const stagesOf = (source) => stagesIn(parseSync('source.ts', source).program);

test('no stage reads a parameter that its key lacks', () => {
  const stages = globSync('src/main/**/*.ts', { cwd: projectRoot }).flatMap((file) => {
    const source = readFileSync(join(projectRoot, file), 'utf8');
    return source.includes('stage(') ? stagesOf(source).map((found) => ({ file, ...found })) : [];
  });
  expect(stages.length).toBeGreaterThan(50);
  const faults = stages.flatMap(({ file, name, unkeyed }) =>
    unkeyed.map((path) => `${file}: ${name} reads ${path}`),
  );
  expect(faults, 'Make the parameter feed the stage, or name the value in its scope').toEqual([]);
});

test.each([
  ['', '', 'params.ns', ['params.ns']],
  ['', 'params.nz', 'params.ns + params.nz', ['params.ns']],
  ['', '', 'fit(params)', ['params']],
  ['', '', 'study.params.ns', ['study.params.ns']],
  ['', '', 'seed', ['seed']],
  ['const { ns } = params; const twice = 2 * ns;', '', 'twice', ['twice']],
  ['const { ns } = params; const twice = 2 * ns;', 'ns', 'twice', []],
  ['const lazy = other(params);', '', 'get(lazy)', ['lazy']],
  ['const lazy = other(params);', 'lazy.key', 'get(lazy)', []],
  ['', '', 'own.ns + study.name', []],
])('the check itself: %s scope [%s], reading %s', (before, scope, body, unkeyed) => {
  const source = `(study, params, seed) => {
    ${before}
    return stage({ params, inputs: { one: first(study, params) }, scope: [${scope}], compute: (_, own) => ${body} });
  }`;
  expect(stagesOf(source)).toMatchObject([{ unkeyed }]);
});
