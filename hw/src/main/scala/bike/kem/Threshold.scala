package bike.kem

import bike.lanes.{BitSliced, LanesConfig}
import bike.protocol.JobHeader
import spinal.core._
import spinal.lib._

/** Weighs a syndrome as it passes, and computes T(S) = max((d + 1) / 2, (slope · S + offset) / 2^32)
  * by shifting and adding, one bit of S per cycle.
  */
private[kem] class Threshold(config: LanesConfig) extends Component {
  import config.{counterBits, offsetBits}

  val io = new Bundle {
    val d = in UInt (counterBits bits)
    val slope = in UInt (JobHeader.slope.width bits)
    val offset = in UInt (JobHeader.offset.width bits)
    val wipe = in Bool ()
    val syndrome = slave(Flow(Fragment(Bits(config.wordBits bits))))
    val busy = out Bool ()

    /** Give the black and gray passes' fixed threshold instead of T(S). */
    val masked = in Bool ()

    /** A bit flips from `flipFrom` up, and is gray from `grayFrom` to just below `flipFrom`. */
    val flipFrom, grayFrom = out UInt (counterBits bits)
  }

  private val ones = io.syndrome.fragment.subdivideIn(1 bits).toSeq
  val (heap, stages) = BitSliced.compress(BitSliced.heap(ones, log2Up(config.wordBits + 1)))
  val wordWeight = RegNext(Cat(BitSliced.sum(heap)).asUInt)
  val adds = Delay(io.syndrome.valid, stages + 1, init = False)
  val weighed = Delay(io.syndrome.valid && io.syndrome.last, stages + 1, init = False)

  /** Multiplying shifts the weight out, which leaves it zero for the next syndrome. */
  val weight = Reg(UInt(offsetBits bits))
  val multiplying = RegInit(False)
  val step = Counter(offsetBits, multiplying)
  multiplying.setWhen(weighed).clearWhen(step.willOverflow)

  /** After k steps: (slope · (S mod 2^k) + offset) / 2^k. */
  val line = Reg(UInt(JobHeader.offset.width bits))
  when(adds) {
    weight := weight + wordWeight
    line := io.offset
  }
  when(multiplying) {
    weight := weight |>> 1
    line := (line +^ io.slope.andMask(weight.lsb)) >> 1
  }
  when(io.wipe) {
    weight := 0
    line := 0
  }

  val lowest = RegNext((io.d +^ 1) >> 1)
  val onLine = line >> (Threshold.FractionBits - offsetBits)
  val saturated = RegNext(onLine.sat(onLine.getWidth - counterBits))
  io.flipFrom := RegNext(Mux(io.masked, lowest + 1, saturated.max(lowest)))
  io.grayFrom := RegNext(io.flipFrom -| Threshold.GrayMargin)

  // The three registers behind `line` settle while the next sweep fills its pipeline.
  io.busy := RegInit(False).setWhen(io.syndrome.valid).clearWhen(step.willOverflow)
}

private[kem] object Threshold {

  /** The specification's tau. */
  val GrayMargin = 3

  private val FractionBits = 32
}
