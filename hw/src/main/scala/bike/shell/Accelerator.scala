package bike.shell

import spinal.core._
import spinal.lib._

/** The shell and its cores, on one clock. */
class Accelerator(config: ShellConfig) extends Component {
  val io = HostIo(config)

  val shell = new Shell(config)
  shell.io.host <> io

  val coreDomain = ClockDomain.current.copy(reset = shell.io.coreReset)
  val cores = Seq.fill(config.cores)(coreDomain(config.core.build()))
  for ((core, port) <- cores.zip(shell.io.cores)) core.io <> port
}

/** The shell on the bus's clock, and its cores on one of their own. While that is not locked, the
  * cores stay in reset, and the shell still answers.
  */
class DualClockAccelerator(config: ShellConfig) extends Component {
  val io = HostIo(config)
  val engineClock, engineClockLocked = in(Bool())

  val shell = new Shell(config)
  shell.io.host <> io

  val resets = new CrossingResets(shell.io.coreReset || !BufferCC(engineClockLocked), engineClock)
  val cores = Seq.fill(config.cores)(resets.engine(config.core.build()))
  val crossings = Seq.fill(config.cores)(new CoreCrossing(resets.bus, resets.engine))
  for (((core, crossing), port) <- cores.zip(crossings).zip(shell.io.cores)) {
    crossing.io.shell <> port
    crossing.io.core <> core.io
  }
}
