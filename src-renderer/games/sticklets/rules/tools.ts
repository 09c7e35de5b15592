export const TOOLS = ['dynamite', 'ladder', 'bridge', 'umbrella', 'drill'] as const
export type Tool = (typeof TOOLS)[number]
export type Stock = Readonly<Record<Tool, number>>

export const NO_TOOLS: Stock = { dynamite: 0, ladder: 0, bridge: 0, umbrella: 0, drill: 0 }

export const withMore = (stock: Stock, tool: Tool, more: number): Stock => ({
  ...stock,
  [tool]: stock[tool] + more,
})

/** What can be done with one. Codes hold a move's place in this list. */
export const MOVES = ['sign', 'give', 'catch', 'lift'] as const
