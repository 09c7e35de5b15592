// On Linux the tests get a screen of their own, so their fullscreen windows and key presses stay there.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { stop } from './programs.ts'

/** Starts a program that runs until we exit, and waits for the line that says it is ready. */
function startUntilExit(command: string, args: string[], env = process.env): Promise<string> {
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'ignore'] })
  const failed = () => stop(`${command} did not start.`)
  process.on('exit', () => child.kill())
  child.once('exit', failed)
  return new Promise((resolve) => {
    createInterface(child.stdout).once('line', (line) => {
      child.off('exit', failed).unref()
      child.stdout.destroy()
      resolve(line)
    })
  })
}

/** Gives the value for `DISPLAY`. */
export async function startPrivateScreen(size: { width: number; height: number }): Promise<string> {
  const screen = ['-screen', '0', `${size.width}x${size.height}x24`]
  const display = `:${await startUntilExit('Xvfb', ['-displayfd', '1', ...screen, '-noreset', '-nolisten', 'tcp'])}`
  await startUntilExit('openbox', ['--startup', 'echo ready'], { ...process.env, DISPLAY: display })
  return display
}
