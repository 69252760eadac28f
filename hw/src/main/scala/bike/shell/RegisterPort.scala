package bike.shell

import bike.protocol.{Access, Field, Register}
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba4.axilite.AxiLite4

/** The AXI-Lite slave. It answers every access on the next cycle, whatever else goes on, and holds
  * its answer steady until the master takes it.
  */
private[shell] class RegisterPort(bus: AxiLite4) extends Area {
  private val bits = bus.config.dataWidth

  private def selects(address: UInt, register: Register): Bool = {
    val bytes = register.length * bits / 8
    address >> log2Up(bytes) === register.offset / bytes
  }

  val write = StreamJoin(Seq(bus.aw, bus.w))
  val written = cloneOf(bus.b.payload)
  written.setOKAY()
  bus.b << write.translateWith(written).halfPipe()

  val answer = cloneOf(bus.r.payload)
  answer.data := 0
  answer.setOKAY()
  bus.r << bus.ar.translateWith(answer).halfPipe()

  def show(register: Register, value: Data): Unit = {
    require(register.access != Access.Write, s"${register.name} cannot be read")
    when(selects(bus.ar.addr, register))(answer.data := value.asBits.resized)
  }

  def showText(register: Register, text: String): Unit = {
    val bytes = text.getBytes("US-ASCII").padTo(register.length * bits / 8, 0.toByte)
    val words = bytes.grouped(bits / 8).map(word => B(BigInt(1, word.reverse), bits bits)).toSeq
    require(words.size == register.length, s"'$text' does not fit the register ${register.name}")
    show(register, Vec(words)((bus.ar.addr >> log2Up(bits / 8)).resized))
  }

  def showFields(register: Register, values: (Field, Data)*): Unit = {
    require(values.map(_._1).toSet == register.fields.toSet, s"wrong fields for ${register.name}")
    show(register, Fields.assemble(bits, values))
  }

  /** The values that the host writes to all four bytes of `register`. */
  def writesTo(register: Register): Flow[Bits] = {
    require(register.access != Access.Read, s"${register.name} cannot be written")
    val values = Flow(Bits(bits bits)).setCompositeName(this, register.name)
    values.valid := write.fire && bus.w.strb.andR && selects(bus.aw.addr, register)
    values.payload := bus.w.data
    values
  }
}
