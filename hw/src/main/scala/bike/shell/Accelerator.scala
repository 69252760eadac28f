package bike.shell

import bike.cores.{Core, CoreIo}
import bike.fabric.ResetBranch
import spinal.core._
import spinal.lib._

/** The shell and its cores, on one clock. */
class Accelerator(config: ShellConfig) extends Component {
  val io = HostIo(config)

  val shell = new Shell(config)
  shell.io.host <> io
  shell.io.clockLost := False
  shell.io.temperature := 0

  val coreDomain = ClockDomain.current.copy(reset = shell.io.coreReset)
  val cores = Seq.fill(config.cores)(coreDomain(config.core.build()))
  for ((port, shellPort) <- Accelerator.portsOf(cores).zip(shell.io.cores)) port <> shellPort
}

object Accelerator {

  /** In the order in which the shell deals out jobs: each core's first port, then each second. */
  def portsOf(cores: Seq[Core]): Seq[CoreIo] = cores.map(_.io.toSeq).transpose.flatten
}

/** The shell on the bus's clock, and its cores on one of their own. While that is not locked, the
  * board is in a soft reset, and the shell still answers.
  */
class DualClockAccelerator(config: ShellConfig) extends Component {
  val io = HostIo(config)
  val engineClock, engineClockLocked = in(Bool())

  val shell = new Shell(config)
  shell.io.host <> io
  shell.io.clockLost := !BufferCC(engineClockLocked)

  val temperature = in(cloneOf(shell.io.temperature))
  shell.io.temperature := temperature

  val resets = new CrossingResets(shell.io.coreReset, engineClock)
  val cores = Seq.fill(config.cores)(resets.engine(ResetBranch(config.core.build())))
  val crossings = Seq.fill(config.ports)(new CoreCrossing(resets.bus, resets.engine, config))
  for ((crossing, index) <- crossings.zipWithIndex) {
    crossing.io.shell <> shell.io.cores(index)
    crossing.io.core <> Accelerator.portsOf(cores)(index)
  }
}
