package bike.serial

import bike.protocol.Protocol.{SerialBaud, WordBits, WordBytes}
import bike.protocol.{Field, Frame, Operation}
import bike.shell.ShellConfig
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba4.axi.Axi4
import spinal.lib.bus.amba4.axilite.AxiLite4
import spinal.lib.com.uart._

/** Stands in for the XDMA IP on a board without PCIe: each frame from the UART becomes one access
  * on the shell's buses, and one frame back.
  *
  * It has no notion of where a frame starts. The last 16 bytes are a frame if none of them was in
  * the one before and their check matches, so it is back in step with the first whole frame after
  * any damage. Each register is cleared once its frame has moved on.
  */
class SerialBridge(config: ShellConfig) extends Component {
  require(config.busBits == WordBits, "a frame carries one word")

  private val FrameBits = Frame.words * WordBits
  private val FrameBytes = Frame.words * WordBytes
  private val SamplesPerBit = 5
  private val samplesPerSecond = SerialBaud * SamplesPerBit
  require(config.clockKhz * 1000L % samplesPerSecond == 0, "the clock does not give the baud rate")

  val io = new Bundle {
    val uart = master(Uart())
    val registers = master(AxiLite4(config.registerBus))
    val memory = master(Axi4(config.memoryBus))
  }

  private def start(field: Field): Int = field.word * WordBits + field.shift
  private def part(frame: Bits, field: Field): Bits = frame(start(field), field.width bits)
  private def message(frame: Bits): Bits = frame.takeLow(start(Frame.check))

  val uart = new UartCtrl(
    UartCtrlGenerics(preSamplingSize = 1, samplingSize = 3, postSamplingSize = 1)
  )
  uart.io.uart <> io.uart
  uart.io.config.clockDivider := config.clockKhz * 1000L / samplesPerSecond - 1
  uart.io.config.frame.dataLength := 7
  uart.io.config.frame.parity := UartParityType.NONE
  uart.io.config.frame.stop := UartStopType.ONE
  uart.io.writeBreak := False

  val receiver = new Area {
    val byte = uart.io.read.toFlow
    val window = Reg(Bits(FrameBits bits)) init (0)
    // Were a window that is partly zeros to count, one word of data could pose as a frame.
    val bytesMissing = Reg(UInt(log2Up(FrameBytes + 1) bits)) init (FrameBytes)
    val check = RegNext(FrameCheck.of(message(window)))
    val matches = RegNext(check === part(window, Frame.check) && part(window, Frame.reply) === 0)

    // A frame that comes while the one before still waits is lost, like any other.
    val frames = Flow(Bits(start(Frame.check) bits))
    frames.valid := Delay(byte.valid, 3, init = False) && matches && bytesMissing === 0
    frames.payload := message(window)
    when(byte.valid)(window := byte.payload ## window.dropLow(8))
    when(byte.valid && bytesMissing =/= 0)(bytesMissing := bytesMissing - 1)
    when(frames.valid) {
      window := 0
      bytesMissing := FrameBytes
    }
  }

  val access = new Area {
    val request = Reg(cloneOf(receiver.frames.payload)) init (0)
    val waiting, answered = RegInit(False)
    val accept = receiver.frames.valid && !waiting && !answered
    val begin = RegNext(accept) init (False)
    when(accept) {
      request := receiver.frames.payload
      waiting := True
    }

    val data = part(request, Frame.data)
    val address = part(request, Frame.address).asUInt

    private def offer(channel: Stream[_ <: Data], operation: Operation): Unit = {
      val valid = RegInit(False).setCompositeName(channel, "pending")
      valid.clearWhen(channel.ready)
      valid.setWhen(begin && part(request, Frame.operation) === operation.code)
      channel.valid := valid
    }
    offer(io.registers.ar, Operation.ReadRegister)
    offer(io.memory.ar, Operation.ReadMemory)
    Seq(io.registers.aw, io.registers.w).foreach(offer(_, Operation.WriteRegister))
    Seq(io.memory.aw, io.memory.w).foreach(offer(_, Operation.WriteMemory))

    for (channel <- Seq(io.registers.aw, io.registers.ar)) {
      channel.addr := address.resized
      channel.setUnprivileged
    }
    for (channel <- Seq(io.memory.aw, io.memory.ar)) {
      channel.addr := address.resized
      channel.id := 0
      channel.len := 0
      channel.size := log2Up(WordBytes)
      channel.setBurstINCR()
    }
    io.registers.w.data := data.resized
    io.registers.w.strb.setAll()
    io.memory.w.data := data
    io.memory.w.strb.setAll()
    io.memory.w.last := True

    // The request becomes the reply in place.
    private val answers = Seq(io.registers.r, io.registers.b, io.memory.r, io.memory.b)
    answers.foreach(_.ready := True)
    when(answers.map(_.valid).orR) {
      part(request, Frame.data) := io.memory.r.data.andMask(io.memory.r.valid) |
        io.registers.r.data.andMask(io.registers.r.valid).resize(WordBits)
      part(request, Frame.reply).setAll()
      waiting := False
      answered := True
    }
  }

  val sender = new Area {
    val frame = Reg(Bits(FrameBits bits)) init (0)
    val bytesLeft = Reg(UInt(log2Up(FrameBytes + 1) bits)) init (0)
    uart.io.write.valid := bytesLeft =/= 0
    uart.io.write.payload := frame.takeLow(8)
    when(uart.io.write.fire) {
      frame := frame |>> 8
      bytesLeft := bytesLeft - 1
    }
    when(access.answered && bytesLeft === 0) {
      frame := FrameCheck.of(access.request) ## access.request
      bytesLeft := FrameBytes
      access.request := 0
      access.answered := False
    }
  }
}
