package bike.kem

import bike.lanes.{BitSliced, LanesConfig}
import bike.protocol.JobHeader
import spinal.core._
import spinal.lib._

/** What a [[Threshold]] also needs in a core that has the programs of v5.2. */
private[kem] case class V52Order() extends Bundle {
  val chosen = Bool()
  val margin = UInt(JobHeader.margin.width bits)

  /** As in `Step.Weigh`. */
  val thirds = UInt(2 bits)
}

/** Weighs a syndrome as it passes, and computes T(S) = max((d + 1) / 2, (slope · S + offset) / 2^32)
  * by shifting and adding, one bit of S per cycle. v5.2 has the same line, and a floor that falls.
  */
private[kem] class Threshold(config: LanesConfig, withV52: Boolean) extends Component {
  import config.{counterBits, offsetBits}

  val io = new Bundle {
    val d = in UInt (counterBits bits)
    val slope = in UInt (JobHeader.slope.width bits)
    val offset = in UInt (JobHeader.offset.width bits)
    val v52 = withV52 generate in(V52Order())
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

  /** With g twice the line and M the majority, T = max(g / 2, floor + δ) + 1. The floor is g / 2 for
    * the first syndrome, whose g is g0. Then it is (g0 + M) / 3, (g0 / 2 + 2M) / 3, and M - 1.
    */
  val falling = withV52 generate new Area {
    // From here up, even a sixth of g is past every counter.
    private val bits = counterBits + 3
    require(bits < offsetBits, "for v5.2, r must be some 16 times d")

    private val doubled = line >> (Threshold.FractionBits - 1 - offsetBits)
    val g = RegNext(doubled.sat((doubled.getWidth - bits) max 0).resize(bits))
    val isFirst = RegNextWhen(io.v52.thirds === 0, adds, True)
    val g0 = RegNextWhen(g, isFirst || io.wipe)

    /** Long division beside the multiplication: the dividend leaves as the quotient enters. */
    val quotient = Reg(UInt(offsetBits bits))
    val remainder = Reg(UInt(2 bits))
    val dividend = RegNext(
      io.v52.thirds.mux(
        1 -> (g0 +^ lowest).resize(offsetBits),
        2 -> ((g0 >> 1) +^ (lowest << 1)).resize(offsetBits),
        default -> ((lowest << 1) +^ lowest - 1).resize(offsetBits)
      )
    )
    val partial = remainder @@ quotient.msb
    when(multiplying) {
      quotient := (quotient @@ (partial >= 3)).resized
      remainder := Mux(partial >= 3, partial - 3, partial).resized
    }
    when(adds || io.wipe) {
      quotient := dividend.andMask(adds)
      remainder := 0
    }

    val floor = RegNext(Mux(isFirst, (g >> 1).resize(bits), quotient.resize(bits)) + io.v52.margin)
    val least = RegNext(floor.max(g >> 1))
    val threshold = (least +^ 1).sat(bits + 1 - counterBits)
  }

  private def ofV51 = Mux(io.masked, lowest + 1, saturated.max(lowest))
  io.flipFrom := RegNext(if (withV52) Mux(io.v52.chosen, falling.threshold, ofV51) else ofV51)
  io.grayFrom := RegNext(io.flipFrom -| Threshold.GrayMargin)

  // The registers behind `line` settle while the next sweep fills its pipeline.
  io.busy := RegInit(False).setWhen(io.syndrome.valid).clearWhen(step.willOverflow)
}

private[kem] object Threshold {

  /** The specification's tau. */
  val GrayMargin = 3

  private val FractionBits = 32
}
