package bike.kem

import bike.cores.Core
import bike.fabric.ResetBranch
import spinal.core._

/** Workers, each of which runs one job's program, and the units that they use.
  * docs/hardware/kem-core.md has the picture.
  *
  * The united core has one worker, which holds every unit for the whole of its job. A tile has no
  * hash unit and several workers, so that one job is loaded or wiped while another is swept.
  */
class KemCore(config: KemConfig) extends Core(config) {
  private[kem] val workers = Seq.fill(config.workers)(ResetBranch(new Worker(config)))
  private[kem] val decoders = Seq.fill(config.decoders)(
    ResetBranch(new Decoder(config))
  )
  private[kem] val hash = config.hashes generate ResetBranch(new HashUnit(config))
  private[kem] val inverter = ResetBranch(new InverterUnit(config))

  // Neighbouring ports have different decoders, and the shell deals its jobs out in turn.
  for ((worker, index) <- workers.zipWithIndex) {
    worker.io.port <> io(index)
    worker.io.decoder <> decoders(index % config.decoders).io(index / config.decoders)
    if (config.hashes) worker.io.hash <> hash.io
    worker.io.inverter <> inverter.io(index)
  }

  /** The older batch goes first. If two batches took equal turns they would end together, and the
    * units would stand idle while the host served both banks.
    */
  val seniority = (config.workers > 1) generate ResetBranch(new Area {
    val batch = RegInit(False)
    val working = ~B(workers.map(_.io.port.job.ready))
    val seniors = B(workers.map(_.io.decoder.order.batch === batch))
    when(working.orR && !(working & seniors).orR)(batch := !batch)

    inverter.seniors.foreach(_ := seniors)
    for ((decoder, first) <- decoders.zipWithIndex)
      decoder.seniors.foreach(
        _ := B((first until config.workers by config.decoders).map(seniors(_)))
      )
  })
}
