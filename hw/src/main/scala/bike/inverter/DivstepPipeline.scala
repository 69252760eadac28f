package bike.inverter

import spinal.core._
import spinal.lib._

/** Applies the s divsteps of a sweep to f and g as they stream by, lowest word first.
  *
  * Dividing g by x would need the next word, so each step multiplies f by x instead, which needs
  * one bit of the previous word. That leaves both s places too high, and the output drops those s
  * bits: word j comes out when word j + `spillWords` has passed the last stage. Whatever preceded
  * the sweep reaches only the dropped bits, so sweeps can follow each other with no gap.
  */
private class DivstepPipeline(config: DivstepConfig) extends Component {
  import config._

  val io = new Bundle {

    /** High in the cycle before a sweep's first word. */
    val start = in(Bool())

    /** Each stage copies its steps in the cycle before that word reaches it. */
    val steps = in(Vec(Divstep(), stepsPerSweep))
    val input = in(Coefficients(wordBits))
    val output = out(Coefficients(wordBits))

    /** Forgets the steps. The data is gone once zeros have flowed through. */
    val clear = in(Bool())
  }

  private class Step(before: Coefficients, next: Divstep, takeNext: Bool) extends Area {
    val step = RegNextWhen(next, takeNext)
    when(io.clear)(step.clearAll())

    val (f, g) = step.applyTo(before, fabric)
    val carry = RegNext(f.msb)
    val after = Coefficients.of(f.dropHigh(1) ## carry, g)
  }

  private val startAtStage = History(io.start, stages)

  private val shifted = io.steps.zipWithIndex.foldLeft(io.input) { case (before, (next, index)) =>
    val step = new Step(before, next, startAtStage(index / stepsPerStage)).setName(s"step_$index")
    val endsStage = (index + 1) % stepsPerStage == 0 || index + 1 == stepsPerSweep
    if (endsStage) RegNext(step.after).setName(s"stage_${index / stepsPerStage}") else step.after
  }

  private val previous = RegNext(shifted)
  private val dropped = stepsPerSweep - (spillWords - 1) * wordBits
  io.output.f := (shifted.f ## previous.f)(dropped, wordBits bits)
  io.output.g := (shifted.g ## previous.g)(dropped, wordBits bits)
}
