package bike.cores

import bike.inverter.InverterConfig
import bike.multiplier.MultiplierConfig
import bike.protocol.Kind
import bike.protocol.Protocol.WordBits
import spinal.core._
import spinal.lib._

final case class RingCoreConfig(inverter: InverterConfig, multiplier: MultiplierConfig)
    extends CoreConfig {
  require(inverter.wordBits == WordBits && multiplier.wordBits == WordBits, "bad stream width")

  val kinds: Set[Kind] = Set(Kind.Invert, Kind.Multiply)
  val minR: Int = multiplier.minR
  val maxR: Int = inverter.maxR.min(multiplier.maxR)
  val maxD: Int = 0
  val maxT: Int = multiplier.maxWeight

  def build(): Core = new RingCore(this)
}

/** An inverter and a sparse multiplier, one at work at a time. It only steers streams, so it holds
  * no data to wipe.
  */
class RingCore(config: RingCoreConfig) extends Core(config) {
  private val port = io.head
  val inverter = config.inverter.build()
  val multiplier = config.multiplier.build()

  val invert = port.job.isOneOf(Kind.Invert)
  port.job.ready := inverter.io.cmd.ready && multiplier.io.cmd.ready
  inverter.io.cmd.valid := port.job.fire && invert
  inverter.io.cmd.r := port.job.r.resized
  inverter.io.wipe := False
  multiplier.io.cmd.valid := port.job.fire && !invert
  multiplier.io.cmd.r := port.job.r.resized
  multiplier.io.cmd.weight := port.job.t.resized

  val inverting = RegNextWhen(invert, port.job.fire) init (False)
  val positionsLeft = Reg(cloneOf(multiplier.io.cmd.weight)) init (0)
  when(multiplier.io.positions.fire)(positionsLeft := positionsLeft - 1)
  when(multiplier.io.cmd.fire)(positionsLeft := multiplier.io.cmd.weight)

  val inPositions = positionsLeft =/= 0
  val routes = StreamDemuxOh(
    port.operands.map(_.word),
    Seq(inverting, inPositions, !inverting && !inPositions)
  )
  inverter.io.operand << routes(0)
  multiplier.io.positions << routes(1).map(_.asUInt.resize(config.multiplier.positionBits))
  multiplier.io.dense << routes(2)

  // The host checks every inverse with a product, so it need not be told that there is none.
  port.results << StreamMux(
    U(inverting),
    Seq(multiplier.io.product.map(_.fragment), inverter.io.rsp.map(_.word))
  )
}
