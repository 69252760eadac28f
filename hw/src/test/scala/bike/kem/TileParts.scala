package bike.kem

import bike.cores.CoreIo
import bike.shell.{CoreCrossing, ShellConfig}
import spinal.core._
import spinal.lib._

/** The parts of a tile, each as a design of its own. */
final class TileParts(shell: ShellConfig, tile: KemConfig) {

  /** Both sides of the crossing are on one clock, so its own paths are timed too. */
  def workerAndCrossing(): Component = new Component {
    val crossing = new CoreCrossing(clockDomain, clockDomain, shell)
    val worker = new Worker(tile)
    crossing.io.core <> worker.io.port

    val port = slave(CoreIo(tile))
    val decoder = master(DecoderLink(tile))
    val inverter = master(InverterLink(tile))
    crossing.io.shell <> port
    worker.io.decoder <> decoder
    worker.io.inverter <> inverter
  }

  /** For keys of this weight, with lanes in LUTs: an ECP5's multipliers are narrow, and few. */
  def decoder(lanes: Int): Component = new Decoder(
    tile.copy(tile.largest.copy(d = lanes), lanes, layout = tile.layout.copy(dsps = false))
  )

  def inverter(): Component = new InverterUnit(tile)
}
