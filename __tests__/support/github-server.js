// The HTTP side of the stand-in: it listens on loopback and holds each request against GitHub's OpenAPI description.
import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { ORGANISATION_ROUTES } from './github-organisation-routes.js';
import { answerQuery, Page, Refusal, ROUTES } from './github-routes.js';

const { operations } = JSON.parse(readFileSync(new URL('github-openapi.json', import.meta.url), 'utf8'));
const options = { strict: false, validateFormats: false, validateSchema: false, meta: false };
const [forUrls, forBodies] = [new Ajv({ ...options, coerceTypes: true }), new Ajv(options)];

/** The description lets unknown keys through, so they are refused here. */
const closed = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
  );

const ENDPOINTS = Object.entries(operations).map(([id, { method, path, parameters, body }]) => ({
  id,
  method,
  path: new RegExp(`^/api/v3${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  parameterSchema: {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  },
  bodySchema: body ? closed(body) : true,
}));

/** A stand-in with several repositories picks the one that a request names. */
const addressee = (hub, parameters) => hub.repositoryFor?.(parameters) ?? hub;

function checkRights(hub, [scope, level]) {
  const granted = scope === 'metadata' ? 'read' : hub.rights[scope];
  if (granted !== 'write' && granted !== level) throw new Refusal(403, 'Resource not accessible by integration');
}

function route(hub, request, body) {
  const url = new URL(request.url, 'http://127.0.0.1');
  if (request.method === 'POST' && url.pathname === '/api/graphql')
    return {
      id: 'graphql',
      parameters: body.variables,
      serve: () => answerQuery(addressee(hub, body.variables), body.query),
    };
  const endpoint = ENDPOINTS.find(({ method, path }) => method === request.method && path.test(url.pathname));
  if (!endpoint) throw new Error(`no such operation: ${request.method} ${url.pathname}`);
  const inPath = Object.entries(endpoint.path.exec(url.pathname).groups ?? {}).map(([name, value]) => [
    name,
    decodeURIComponent(value),
  ]);
  const parameters = Object.fromEntries([...inPath, ...url.searchParams]);
  // Ajv compiles each schema on its first use, and keeps it.
  if (!forUrls.validate(endpoint.parameterSchema, parameters))
    throw new Error(`${endpoint.id}: ${forUrls.errorsText()}`);
  if (!forBodies.validate(endpoint.bodySchema, body ?? {}))
    throw new Error(`${endpoint.id}: ${forBodies.errorsText()}`);
  if (request.headers['x-github-api-version'] !== '2022-11-28') throw new Error(`${endpoint.id}: no API version`);
  const serve = () => {
    const { needs, handle } = ROUTES[endpoint.id] ?? ORGANISATION_ROUTES[endpoint.id];
    checkRights(hub, needs);
    return handle(addressee(hub, parameters), parameters, body);
  };
  return { id: endpoint.id, parameters, serve };
}

async function respond(hub, request) {
  const sent = await text(request);
  if (!request.headers.authorization?.endsWith(' stand-in-token')) throw new Refusal(401, 'Bad credentials');
  const { id, parameters, serve } = route(hub, request, sent === '' ? undefined : JSON.parse(sent));
  hub.requests.push(id);
  const fault = hub.faults.find((item) => item.operation === id && item.times-- > 0);
  hub.admit?.(id, parameters, request);
  return fault ? fault.instead(serve) : serve();
}

function linkHeaders(hub, request, { next, nextBy = 'page' }) {
  if (next === undefined) return {};
  const url = new URL(request.url, hub.url);
  url.searchParams.set(nextBy, next);
  return { link: `<${url}>; rel="next"` };
}

async function listen(hub) {
  const server = createServer(async (request, response) => {
    const send = (status, data, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
    try {
      const data = await respond(hub, request);
      if (data instanceof Page) send(200, data.data, { ...data.headers, ...linkHeaders(hub, request, data) });
      else send(data === undefined ? 204 : 200, data);
    } catch (error) {
      if (!(error instanceof Refusal)) hub.violations.push(error.message);
      send(error.status ?? 400, error.body ?? { message: error.message }, error.headers);
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

export class StandIn {
  async listen() {
    this.server = await listen(this);
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
