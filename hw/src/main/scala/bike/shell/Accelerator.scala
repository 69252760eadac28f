package bike.shell

import spinal.core._

/** The shell and its cores, on one clock. */
class Accelerator(config: ShellConfig) extends Component {
  val io = HostIo(config)

  val shell = new Shell(config)
  shell.io.host <> io

  val coreDomain = ClockDomain.current.copy(reset = shell.io.coreReset)
  val cores = Seq.fill(config.cores)(coreDomain(config.core.build()))
  for ((core, port) <- cores.zip(shell.io.cores)) core.io <> port
}
