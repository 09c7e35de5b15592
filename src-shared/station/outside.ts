/**
 * The part of a call that waits on the outside world: a dialog, a speech program, the network. It runs once
 * the call's turn is over, so that no save waits for it, and so it must take a turn to change what is stored.
 */
export class Outside<Value> {
  constructor(readonly wait: () => Value | Promise<Value>) {}
}
