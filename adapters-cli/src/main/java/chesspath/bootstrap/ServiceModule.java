package chesspath.bootstrap;

import chesspath.application.port.Layout;
import chesspath.application.service.CheckService;
import chesspath.application.service.ExploreService;
import chesspath.application.service.GenerateService;
import chesspath.application.service.GradeService;
import chesspath.application.service.HeapBudget;
import chesspath.application.service.PuzzleService;
import chesspath.application.service.SolveService;
import chesspath.application.service.StressService;
import chesspath.application.service.ValidateService;
import chesspath.application.usecase.Check;
import chesspath.application.usecase.Explore;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Grade;
import chesspath.application.usecase.Puzzles;
import chesspath.application.usecase.Solve;
import chesspath.application.usecase.Stress;
import chesspath.application.usecase.Validate;
import chesspath.domain.route.MemoryBudget;
import dagger.Module;
import dagger.Provides;
import javax.inject.Singleton;

/** Which service stands behind each use case. The services themselves know nothing of Dagger. */
@Module
interface ServiceModule {
  @Provides
  @Singleton
  static MemoryBudget budget() {
    return HeapBudget.ofThisProcess();
  }

  @Provides
  static Solve solve(MemoryBudget budget) {
    return new SolveService(budget);
  }

  @Provides
  static Explore explore(MemoryBudget budget) {
    return new ExploreService(budget);
  }

  @Provides
  static Check check(MemoryBudget budget, Layout plain) {
    return new CheckService(budget, plain);
  }

  @Provides
  static Stress stress(MemoryBudget budget, Layout plain, Check checker) {
    return new StressService(budget, plain, checker);
  }

  @Provides
  static Generate generate(MemoryBudget budget, Layout plain) {
    return new GenerateService(budget, plain);
  }

  @Provides
  static Grade grade(MemoryBudget budget, Layout plain, Check checker) {
    return new GradeService(budget, plain, checker);
  }

  @Provides
  static Validate validate(MemoryBudget budget) {
    return new ValidateService(budget);
  }

  @Provides
  static Puzzles puzzles() {
    return new PuzzleService();
  }
}
