// The settings of a CouchDB server that decide whether devices can use it.
import * as v from 'valibot'
import { causeOf, LinkError, type Login, type Network } from '#shared/sync/network.ts'

const TIMEOUT_MS = 15_000

const MembershipSchema = v.object({ cluster_nodes: v.array(v.string()), all_nodes: v.array(v.string()) })
const SectionSchema = v.record(v.string(), v.string())

export async function refusesStrangers(network: Network, address: string): Promise<boolean> {
  const asking = { url: `${address}/`, headers: { accept: 'application/json' }, timeoutMs: TIMEOUT_MS }
  const { status, text } = await network.send({ ...asking, method: 'GET' }).reply
  return status === 401 && text.includes('"unauthorized"')
}

const listOf = (setting = '') => setting.split(',').flatMap((each) => each.trim() || [])

/** Adds the origin to those that each node allows already. Gives what to tell the administrator. */
export async function letBrowsersIn(network: Network, address: string, admin: Login, origin: string) {
  const authorization = `Basic ${Buffer.from(`${admin.name}:${admin.password}`).toString('base64')}`
  async function ask<Value>(schema: v.GenericSchema<unknown, Value>, path: string, value?: string) {
    const { status, text } = await network.send({
      url: `${address}/${path}`,
      method: value === undefined ? 'GET' : 'PUT',
      headers: { authorization, accept: 'application/json', 'content-type': 'application/json' },
      body: value && JSON.stringify(value),
      timeoutMs: TIMEOUT_MS,
    }).reply
    const reply = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text)
    if (status !== 200 || !reply.success) throw new LinkError('not-a-hub')
    return reply.output
  }

  async function allowOn(node: string): Promise<string[]> {
    const config = `_node/${encodeURIComponent(node)}/_config`
    const [chttpd, cors] = [
      await ask(SectionSchema, `${config}/chttpd`),
      await ask(SectionSchema, `${config}/cors`),
    ]
    const [isOn, origins] = [chttpd['enable_cors'] === 'true', listOf(cors['origins'])]
    const isListed = origins.includes('*') || origins.includes(origin)
    if (!isListed) await ask(v.unknown(), `${config}/cors/origins`, [...origins, origin].join(','))
    if (!isOn) await ask(v.unknown(), `${config}/chttpd/enable_cors`, 'true')
    const lacks = (setting: string, needed: string[]) =>
      cors[setting] &&
      needed.some((each) => !listOf(cors[setting]?.toLowerCase()).includes(each.toLowerCase()))
        ? [`On ${node}, [cors] ${setting} must include ${needed.join(', ')}.`]
        : []
    return [
      ...(isOn && isListed ? [] : [`CORS is now on for ${origin} on ${node}.`]),
      ...lacks('headers', ['accept', 'authorization', 'content-type']),
      ...lacks('methods', ['GET', 'PUT', 'POST']),
    ]
  }

  const byHand = (where: string) =>
    `CORS could not be set on ${where}. For browsers, set [chttpd] enable_cors = true, and add ${origin} to [cors] origins.`
  const orByHand = (where: string) => (error: unknown) => {
    if (!causeOf(error)) throw error
    return [byHand(where)]
  }
  return ask(MembershipSchema, '_membership').then(async ({ cluster_nodes: nodes, all_nodes: running }) => {
    const told = nodes.map(async (node) =>
      running.includes(node) ? allowOn(node).catch(orByHand(node)) : [byHand(node)],
    )
    return (await Promise.all(told)).flat()
  }, orByHand('the server'))
}
