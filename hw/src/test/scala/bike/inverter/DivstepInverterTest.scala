package bike.inverter

import bike.LongSweep
import bike.fabric.Fabric

class DivstepInverterTest extends InverterSuite {

  // Narrow words give tiny rings all the cases of real ones: gaps, spills and stalled sweeps.
  private val narrow = DivstepConfig(
    maxR = 67,
    wordBits = 4,
    stepsPerSweep = 6,
    controlStepsPerCycle = 2,
    stepsPerStage = 4,
    fabric = Fabric.Xilinx
  )
  new Checks("narrow, on Xilinx LUTs,", narrow) {
    invertsEverything(Seq(3, 5, 7, 9))
    invertsEverything(Seq(11, 13), LongSweep)
    invertsEdgeCases(3 to 67 by 2)
    toleratesStalls(Seq(67, 3, 29))
    keepsNoSecret(59)
  }

  new Checks("medium", DivstepConfig.medium(40973, Fabric.Portable)) {
    invertsEverything(Seq(3, 5))
    invertsEdgeCases(Seq(127, 129, 12323))
    invertsAKey(Seq(24659, 40973))
    invertsEdgeCases(InverterSuite.PublishedLengths, LongSweep)
    toleratesStalls(Seq(1283, 11, 587))
    keepsNoSecret(587)
  }

  // At these lengths the remainders end below the words that decide the second sweep.
  new Checks("sweeps longer than the ring", DivstepConfig(37, wordBits = 4, stepsPerSweep = 32)) {
    invertsEdgeCases(Seq(17, 19, 23, 29, 37))
  }

  private val otherSizes =
    Seq(
      "small" -> DivstepConfig.small _,
      "large" -> DivstepConfig.large _,
      "fast" -> DivstepConfig.fast _
    )
  for ((name, preset) <- otherSizes)
    new Checks(name, preset(40973, Fabric.Portable), LongSweep) {
      invertsEdgeCases(Seq(3, 129, 193, 331, 12323))
      invertsAKey(InverterSuite.PublishedLengths)
      toleratesStalls(Seq(1283, 11, 587))
      keepsNoSecret(587)
    }

  private val corners =
    Seq((2, 1, 1, 1), (8, 8, 4, 1), (8, 24, 1, 8), (16, 15, 3, 2), (32, 5, 5, 9), (128, 16, 2, 4))
  for ((b, s, d, u) <- corners)
    new Checks(s"b = $b, s = $s, d = $d, u = $u", DivstepConfig(131, b, s, d, u), LongSweep) {
      invertsEverything(Seq(3, 5, 7, 9))
      invertsEdgeCases(3 to 131 by 2)
      toleratesStalls(Seq(131, 3, 29))
      keepsNoSecret(131)
    }

  hasNoTimingPath(narrow.copy(fabric = Fabric.Portable))

  test("impossible knobs are refused with the reason") {
    assert(refusal(narrow.copy(maxR = 68)).contains("must be odd"))
    assert(refusal(narrow.copy(wordBits = 48)).contains("power of two"))
    assert(refusal(narrow.copy(stepsPerSweep = 0)).contains("sweep needs at least one step"))
    assert(refusal(narrow.copy(stepsPerStage = 0)).contains("stage needs at least one step"))
    assert(refusal(narrow.copy(controlStepsPerCycle = 4)).contains("must divide"))
  }
}
