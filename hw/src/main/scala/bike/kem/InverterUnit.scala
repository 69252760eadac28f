package bike.kem

import spinal.core._
import spinal.lib._

private[kem] case class InverterLink(config: KemConfig) extends Bundle with IMasterSlave {
  val claim = Claim()

  /** Begins an inversion in the ring of this length. */
  val start = Flow(UInt(log2Up(config.inverter.maxR + 1) bits))
  val operand = Stream(Bits(config.inverter.wordBits bits))
  val inverse = Flow(Bits(config.inverter.wordBits bits))

  override def asMaster(): Unit = {
    master(claim, start, operand)
    slave(inverse)
  }
}

/** The inverter, with registers on every side. It wipes itself after each result. */
private[kem] class InverterUnit(config: KemConfig) extends Component {
  val io = Vec.fill(config.workers)(slave(InverterLink(config)))
  val seniors = Lease.seniorsInput(config.workers)

  val inverter = config.inverter.build()
  val lease = new Lease(io.map(_.claim), seniors, clean = inverter.io.cmd.ready)

  val start = lease.select(io.map(_.start)).stage()
  inverter.io.wipe := False
  inverter.io.cmd.valid := start.valid
  inverter.io.cmd.r := start.payload

  val operand = cloneOf(inverter.io.operand)
  operand.valid := lease.select(io.map(_.operand.valid))
  operand.payload := lease.select(io.map(_.operand.payload))
  inverter.io.operand <-/< operand

  val inverse = inverter.io.rsp.toFlow.map(_.word).stage()
  for (link <- io) {
    link.operand.ready := operand.ready
    link.inverse << inverse
  }
}
