package bike.kem

import bike.hash.Draw
import spinal.core._
import spinal.lib._

/** Turns the sampler's draws into distinct positions, by test-and-set on the bitmap `Marks`.
  *
  * A draw is a candidate, and an index that takes its place if the candidate's bit is already set.
  * Both words are always read, and both writes always have their cycle: a duplicate changes only
  * whether the second is enabled. If it is, the first changed nothing, so no read is stale.
  *
  * {{{
  * cycle       0        1      2      3      4       5
  * candidate   locate   read   ...    set    lands   (the next draw is read)
  * index                locate read   ...    set     lands
  * }}}
  */
private[kem] class Marker(config: KemConfig, drawType: HardType[Draw]) extends Component {
  import config.array._

  val io = new Bundle {
    val r = in UInt (offsetBits bits)

    /** Positions below r are marked in the second half, as h1's are. */
    val inSecondHalf = in Bool ()
    val draws = slave(Stream(Fragment(drawType())))
    val wipe = in Bool ()

    val address = out UInt (ElementBank.addressBits(config) bits)

    /** The word at `address`, two cycles later. */
    val word = in Bits (wordBits bits)
    val write = master(Flow(ElementBank.write(config)))
    val position = master(Flow(UInt(positionBits bits)))
  }

  /** Bit k is high k cycles after a draw began. */
  val age = Vec(Bool(), Marker.CyclesPerDraw + 1)
  age(0) := io.draws.valid && !age.slice(1, Marker.CyclesPerDraw).orR
  for (k <- 1 until age.size) age(k) := RegNext(age(k - 1), False)
  io.draws.ready := age(1)

  val locate = new Area {
    val value =
      Mux(age(1), io.draws.index.resize(positionBits), io.draws.candidate.resize(positionBits))
    val position = RegNextWhen(value, age(0) || age(1))
    when(io.wipe)(position := 0)

    val lessR = position -^ io.r
    val belowR = lessR.msb
    val exponent = Mux(belowR, position.resize(offsetBits), lessR.resize(offsetBits))
    io.address := ElementBank.address(
      config,
      exponent >> shiftBits,
      (!belowR || io.inSecondHalf).asUInt
    )
  }

  val set = new Area {
    val position = Delay(locate.position, 2)
    val bit = Delay(locate.exponent.resize(shiftBits), 2)
    val duplicate = RegNextWhen(io.word(bit), age(3))
    when(io.wipe)(duplicate := False)

    io.write.valid := age(3) || (age(4) && duplicate)
    io.write.address := Delay(io.address, 2)
    io.write.data := io.word | UIntToOh(bit)
  }

  io.position.valid := age(5)
  io.position.payload := RegNextWhen(set.position, io.write.valid || io.wipe)
}

private[kem] object Marker {
  private val CyclesPerDraw = 5
}
