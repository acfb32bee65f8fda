// What a tool's input asks for, before it is known to be well formed.
import { type Capability, WHOLE } from '../../model/capabilities.js';
import type { Request } from '../../tools/guard/runtime.js';

/** A request before its resource is checked. One with no resource makes the call unreadable. */
export type RawRequest = Omit<Request, 'resource'> & { resource: unknown };

export const optional = (capability: Capability, resources: unknown[]): RawRequest[] =>
  resources.map((resource) => ({ capability, resource }));

export const required = (capability: Capability, resources: unknown[]): RawRequest[] =>
  optional(capability, resources.length > 0 ? resources : [undefined]);

export const anyResource = (capability: Capability): RawRequest[] => [{ capability, resource: WHOLE, isAny: true }];

const isReadable = (request: RawRequest): request is Request =>
  typeof request.resource === 'string' && /^[^\0]+$/.test(request.resource);

/** A tool that is not known has no requests. */
export function checked(requests: RawRequest[] | undefined): Request[] | 'unknown-tool' | 'unreadable' {
  if (!requests) return 'unknown-tool';
  return requests.every(isReadable) ? requests : 'unreadable';
}
