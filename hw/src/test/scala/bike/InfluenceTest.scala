package bike

import org.scalatest.funsuite.AnyFunSuite
import spinal.core._

class InfluenceTest extends AnyFunSuite {

  /** One output for each way in which a secret can travel, and one that it cannot reach. */
  private class Leaks extends Component {
    val secret, open = in UInt (2 bits)
    val clean, direct, byWhen, byElse, bySwitch, byIndex, byChild, byReset = out UInt (4 bits)
    val byReadAddress, byReadEnable, byWriteData, byWriteAddress, byWriteEnable = out UInt (2 bits)

    private def held(output: UInt)(update: UInt => Unit): Unit = {
      val register = Reg(output)
      update(register)
      output := register
    }
    held(clean)(register => when(open.lsb)(register := register + 1))
    held(direct)(_ := secret.resized)
    held(byWhen)(register => when(secret.lsb)(when(open.lsb)(register := 1)))
    held(byElse)(register => when(secret.lsb)(()).otherwise(register := 1))
    held(bySwitch)(register => switch(secret)(is(2)(register := 1)))
    held(byIndex)(_(secret) := True)

    val child = new Component {
      val input = in UInt (2 bits)
      val result = out(RegNext(input))
    }
    child.input := secret
    byChild := child.result.resized
    byReset := ClockDomain(clockDomain.clock, secret.lsb)(RegNext(open, U(0))).resized

    private def stored(address: UInt, data: UInt, enable: Bool): Mem[UInt] = {
      val memory = Mem(UInt(2 bits), 4)
      memory.write(address, data, enable)
      memory
    }
    byReadAddress := stored(open, open, True).readSync(secret)
    byReadEnable := stored(open, open, True).readSync(open, secret.lsb)
    byWriteData := stored(open, secret, True).readSync(open)
    byWriteAddress := stored(secret, open, True).readAsync(open)
    byWriteEnable := stored(open, open, secret.lsb).readSync(open)
  }

  test("every kind of path is found, and no other") {
    val design = Influence.elaborate(new Leaks)
    val unreached =
      design.getAllIo.filter(_.isOutput).filterNot(Influence.reaches(design.secret, _))
    assert(unreached.map(_.getName()).toSeq == Seq("clean"))
  }
}
