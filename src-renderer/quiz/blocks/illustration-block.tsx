import { createContext, type ComponentChildren } from 'preact'
import { useContext } from 'preact/hooks'

/** A game that asks questions with pictures of its own says how to draw each. */
export const Illustrations = createContext<(name: string) => ComponentChildren>(() => null)

export const IllustrationBlock = ({ name }: { name: string }) => (
  <span class="illustration">{useContext(Illustrations)(name)}</span>
)
